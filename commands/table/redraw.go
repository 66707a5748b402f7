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
	// redrawDelay gives the players a moment to redraw a board themselves, at no extra call.
	redrawDelay = 3 * time.Second
	// redrawers keep the courier busy across its round trips.
	redrawers = 8
	// mostFailures is how often Discord may fail an edit before the board is left to the next click.
	mostFailures = 5
)

// outdated is a public board that its game has left behind.
type outdated struct {
	kind     Kind
	server   domain.ServerID
	message  domain.MessageID
	failures int
}

// markOutdated has the game's newest public board edited, if it has one.
func (t *Table[S]) markOutdated(s *slot[S], g *Game[S], due time.Time) {
	if message := s.newestMessage(); message != 0 && !t.rules.Private(g) {
		t.hall.outdated.put(s.id, outdated{kind: t, server: g.Server, message: message}, due)
	}
}

// noteMessage takes a public board as the game's newest, unless a newer one is known.
// The next move stores it, or else Redraw does.
func (t *Table[S]) noteMessage(s *slot[S], message domain.MessageID, now time.Time) {
	if s.offerMessage(message) {
		t.hall.unsavedMessages.put(s.id, message, now.Add(redrawDelay))
	}
}

// redraw edits a board without holding up its game. A move made meanwhile may have been
// overwritten, so it goes round until the game has stood still.
func (t *Table[S]) redraw(ctx context.Context, r *commands.Request, id domain.GameID, message domain.MessageID) error {
	var drawn int64
	for range attempts {
		g, err := t.Look(ctx, r, id)
		if err != nil || g.Revision == drawn {
			return err
		}
		// A board in a direct message follows its one player's settings.
		if g.Server.IsDirectMessage() {
			if r.Player, err = t.store.FindSettings(ctx, g.Seats[0].Player); err != nil {
				return err
			}
		}
		board, err := t.rules.Draw(ctx, ViewFor(r, false), g)
		if err != nil {
			return err
		}
		if err := t.hall.courier.Edit(ctx, g.Channel, message, board); err != nil {
			return err
		}
		drawn = g.Revision
	}
	return nil
}

// Redraw edits the public boards that have fallen behind, and stores which boards are the newest.
func (h *Hall) Redraw(ctx context.Context, now time.Time) error {
	var group errgroup.Group
	group.SetLimit(redrawers)
	for game, message := range h.unsavedMessages.takeDue(now) {
		group.Go(func() error { return h.Store.SetMessage(ctx, game, message) })
	}
	for game, board := range h.outdated.takeDue(now) {
		group.Go(func() error { return h.redrawOne(ctx, game, board, now) })
	}
	return group.Wait()
}

func (h *Hall) redrawOne(ctx context.Context, game domain.GameID, board outdated, now time.Time) error {
	r, err := h.Unasked(ctx, board.server, now)
	if err == nil {
		err = commands.Guard(func() error { return board.kind.redraw(ctx, r, game, board.message) })
	}
	switch {
	case err == nil, errors.Is(err, ErrGone), errors.Is(err, ErrDamaged), errors.Is(err, commands.ErrUndeliverable):
		return nil
	case !errors.Is(err, domain.ErrUnavailable):
		board.failures++
	}
	if board.failures < mostFailures {
		h.outdated.put(game, board, now.Add(redrawDelay))
	}
	return err
}
