package table

import (
	"context"
	"errors"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"parlor/commands"
	"parlor/storage"
)

const (
	// redrawDelay gives the players a moment to redraw a board themselves, at no extra call.
	redrawDelay = 3 * time.Second
	// redrawers keep the courier busy across its round trips.
	redrawers = 8
)

// outdated is a public board that its game has left behind.
type outdated struct {
	kind    Kind
	game    storage.GameID
	server  storage.ServerID
	message storage.MessageID
	due     time.Time
}

type outdatedBoards struct {
	mu     sync.Mutex
	byGame map[storage.GameID]outdated
}

func (o *outdatedBoards) add(board outdated) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.byGame[board.game] = board
}

func (o *outdatedBoards) cancel(game storage.GameID) {
	o.mu.Lock()
	defer o.mu.Unlock()
	delete(o.byGame, game)
}

func (o *outdatedBoards) takeDue(now time.Time) (due []outdated) {
	o.mu.Lock()
	defer o.mu.Unlock()
	for game, board := range o.byGame {
		if !now.Before(board.due) {
			due = append(due, board)
			delete(o.byGame, game)
		}
	}
	return due
}

func (t *Table[S]) markOutdated(s *slot[S], due time.Time) {
	if message := storage.MessageID(s.message.Load()); message != 0 {
		t.hall.outdated.add(outdated{t, s.id, s.game.Server, message, due})
	}
}

// noteShown keeps track of whether the channel has seen the game as it is now.
func (t *Table[S]) noteShown(s *slot[S], turn *Turn[S], private bool) {
	switch {
	case !private:
		t.hall.outdated.cancel(s.id)
	case turn.Redraw:
		t.markOutdated(s, turn.Request.Now.Add(redrawDelay))
	}
}

// redraw edits a board without holding up its game. A move made meanwhile may have been
// overwritten, so it goes round until the game has stood still.
func (t *Table[S]) redraw(ctx context.Context, r *commands.Request, board outdated) error {
	var drawn int64
	for range attempts {
		g, err := t.Look(ctx, r, board.game)
		if err != nil || g.Revision == drawn {
			return err
		}
		message, err := t.rules.Draw(ctx, ViewFor(r, false), g)
		if err != nil {
			return err
		}
		if err := t.hall.courier.Edit(ctx, g.Channel, board.message, message); err != nil {
			return err
		}
		drawn = g.Revision
	}
	return nil
}

// Redraw edits the public boards that have fallen behind. It tries each once: a board that it
// misses redraws when clicked.
func (h *Hall) Redraw(ctx context.Context, now time.Time) error {
	var group errgroup.Group
	group.SetLimit(redrawers)
	for _, board := range h.outdated.takeDue(now) {
		group.Go(func() error {
			r, err := h.Unasked(ctx, board.server, now)
			if err == nil {
				err = commands.Guard(func() error { return board.kind.redraw(ctx, r, board) })
			}
			if errors.Is(err, ErrGone) || errors.Is(err, commands.ErrUndeliverable) {
				return nil
			}
			return err
		})
	}
	return group.Wait()
}
