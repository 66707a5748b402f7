package table

import (
	"context"
	"errors"
	"time"

	"golang.org/x/sync/errgroup"

	"parlor/commands"
	"parlor/engines/domain"
)

const (
	sweepBatch = 500
	// sweepers work side by side, so that they share commits without crowding out moves.
	sweepers = 8
	// sweepTimeout bounds the wait for one game.
	sweepTimeout = 5 * time.Second
	// setAsideFor is how long a game that this build cannot read waits for one that can.
	setAsideFor = 24 * time.Hour
)

// misdated reports whether a deadline is further off than any game sets one, so that it must
// have come from a wrong clock.
func misdated(deadline, now time.Time) bool { return deadline.Sub(now) > domain.FurthestDue }

// expireIfDue ends a game that has run out of time. It is a move like any other, dated at the deadline.
func (t *Table[S]) expireIfDue(ctx context.Context, r *commands.Request, s *slot[S]) error {
	at, expiry := s.game.Deadline, Expiry{}
	switch {
	case s.game.Due(r.Now):
		expiry = t.hall.Outages.expiry(at)
	case !s.game.Over() && misdated(at, r.Now):
		at, expiry = r.Now, Expiry{Confirmed: true, Outage: true, BackAt: r.Now}
	default:
		return nil
	}
	turn := &Turn[S]{Game: *s.game, Request: &commands.Request{Server: r.Server, Settings: r.Settings, Now: at}}
	t.rules.Expire(&turn.Game, expiry)
	written, err := t.commit(ctx, s, turn)
	if written {
		t.markOutdated(s, s.game, r.Now)
	}
	return err
}

func (t *Table[S]) sweep(ctx context.Context, r *commands.Request, id domain.GameID) error {
	turn, err := t.unasked(ctx, r, id, func(*Turn[S]) error { return nil })
	switch {
	case errors.Is(err, ErrDamaged):
		return t.store.SetAside(ctx, id, r.Now.Add(setAsideFor))
	case err != nil:
		return err
	case turn.Over() && !turn.Deadline.IsZero() && (!r.Now.Before(turn.Deadline) || misdated(turn.Deadline, r.Now)):
		return t.store.DeleteGame(ctx, id)
	case turn.Deadline.After(r.Now):
		return t.store.Postpone(ctx, id)
	}
	return nil
}

// unasked makes a move that no reply follows.
func (t *Table[S]) unasked(ctx context.Context, r *commands.Request, id domain.GameID, move Move[S]) (*Turn[S], error) {
	ctx, cancel := context.WithTimeout(ctx, sweepTimeout)
	defer cancel()
	s, err := t.slots.acquire(ctx, id)
	if err != nil {
		return nil, err
	}
	defer t.slots.release(s)
	return t.advance(ctx, r, s, move)
}

func (t *Table[S]) evict(overdueAt time.Time) { t.slots.evict(overdueAt) }

// Sweep expires the games whose deadline is confirmed to have passed, and discards finished ones
// that are not kept.
func (h *Hall) Sweep(ctx context.Context, now time.Time) error {
	confirmed := h.Outages.Confirmed(now)
	return h.eachDue(ctx, confirmed, func(g domain.DueGame) error {
		kind, err := h.Kind(g.Kind)
		if err != nil {
			h.log.Warn("a stored game is of no known kind, and is set aside", "game", g.ID)
			return h.Store.SetAside(ctx, g.ID, now.Add(setAsideFor))
		}
		r, err := h.Unasked(ctx, g.Server, confirmed)
		if err != nil {
			return err
		}
		return kind.sweep(ctx, r, g.ID)
	})
}

// eachDue visits each due game once. One that fails holds up no other, unless the database is down.
func (h *Hall) eachDue(ctx context.Context, now time.Time, visit func(domain.DueGame) error) (failure error) {
	for after := (domain.DueGame{}); ; {
		due, err := h.Store.ListDueGames(ctx, h.shards, now, after, sweepBatch)
		if err != nil {
			return err
		}
		var group errgroup.Group
		group.SetLimit(sweepers)
		for _, g := range due {
			group.Go(func() error {
				if err := commands.Guard(func() error { return visit(g) }); !errors.Is(err, ErrGone) {
					return err
				}
				return nil
			})
		}
		failure = errors.Join(failure, group.Wait())
		if len(due) < sweepBatch || errors.Is(failure, domain.ErrUnavailable) {
			return failure
		}
		after = due[len(due)-1]
	}
}

// Evict frees the memory of games that another process ended, or that a deletion removed.
func (h *Hall) Evict(now time.Time) {
	for _, kind := range h.kinds {
		kind.evict(now.Add(-time.Minute))
	}
}
