package table

import (
	"context"
	"errors"
	"time"

	"golang.org/x/sync/errgroup"

	"parlor/commands"
	"parlor/storage"
)

const (
	sweepBatch = 500
	// sweepers expire games side by side, so that they share commits without crowding out moves.
	sweepers = 8
	// sweepPatience bounds the wait for one game.
	sweepPatience = 5 * time.Second
)

// Expiry is what is known when a game's deadline has passed.
type Expiry struct {
	// Outage is whether a move made shortly before the deadline may have been lost.
	Outage bool
	// GraceUntil is the deadline that a game takes after an outage, if it would be forfeited.
	GraceUntil time.Time
}

// expireIfDue ends a game that has run out of time. It is a move like any other, dated at the deadline.
func (t *Table[S]) expireIfDue(ctx context.Context, r *commands.Request, s *slot[S]) error {
	if !s.game.Due(r.Now) {
		return nil
	}
	sparedUntil := time.UnixMilli(t.hall.sparedUntil.Load())
	if !sparedUntil.After(r.Now) {
		sparedUntil = time.Time{}
	}
	turn := &Turn[S]{Game: *s.game, Request: &commands.Request{Server: r.Server, Settings: r.Settings, Now: s.game.Deadline}}
	t.rules.Expire(&turn.Game, Expiry{GraceUntil: sparedUntil})
	if _, err := t.commit(ctx, s, turn); err != nil {
		return err
	}
	if turn.Over() && !t.rules.Private(&turn.Game) {
		t.markOutdated(s, r.Now)
	}
	return nil
}

func (t *Table[S]) sweep(ctx context.Context, r *commands.Request, id storage.GameID) error {
	s, err := t.slots.acquire(ctx, id)
	if err != nil {
		return err
	}
	defer t.slots.release(s)
	turn, err := t.advance(ctx, r, s, func(*Turn[S]) error { return nil })
	switch {
	case errors.Is(err, ErrGone), errors.Is(err, ErrDamaged):
		return nil
	case err != nil:
		return err
	case !turn.Over():
		return t.store.Postpone(ctx, id)
	case !turn.Deadline.IsZero() && !r.Now.Before(turn.Deadline):
		return t.store.Discard(ctx, id)
	}
	return nil
}

func (t *Table[S]) evict(overdueAt time.Time) { t.slots.evict(overdueAt) }

// Sweep expires every game that is due, and discards finished ones that are not kept.
func (h *Hall) Sweep(ctx context.Context, now time.Time) error {
	for {
		due, err := h.Store.DueGames(ctx, h.shards, now, sweepBatch)
		if err != nil {
			return err
		}
		var group errgroup.Group
		group.SetLimit(sweepers)
		for _, g := range due {
			group.Go(func() error { return commands.Guard(func() error { return h.sweepOne(ctx, g, now) }) })
		}
		if err := group.Wait(); err != nil || len(due) < sweepBatch {
			return err
		}
	}
}

func (h *Hall) sweepOne(ctx context.Context, g storage.DueGame, now time.Time) error {
	ctx, cancel := context.WithTimeout(ctx, sweepPatience)
	defer cancel()
	kind, err := h.Kind(g.Kind)
	if err != nil {
		h.log.Warn("a stored game is of no known kind", "game", g.ID)
		return h.Store.Discard(ctx, g.ID)
	}
	r, err := h.Unasked(ctx, g.Server, now)
	if err != nil {
		return err
	}
	return kind.sweep(ctx, r, g.ID)
}

// Evict frees the memory of games that another process ended, or that a deletion removed.
func (h *Hall) Evict(now time.Time) {
	for _, kind := range h.kinds {
		kind.evict(now.Add(-time.Minute))
	}
}
