package table

import (
	"context"
	"encoding/json"
	"errors"

	"parlor/commands"
	"parlor/commands/view"
	"parlor/engines/domain"
)

// Load returns a server's game as it is stored, without waiting for its moves.
func (t *Table[S]) Load(ctx context.Context, server domain.ServerID, id domain.GameID) (Game[S], error) {
	g, _, err := t.read(ctx, server, id)
	return g, err
}

// LoadFromControl returns the game that a control's id names.
func (t *Table[S]) LoadFromControl(ctx context.Context, r *commands.Request) (Game[S], error) {
	id, err := r.Args.Number(0)
	if err != nil {
		return Game[S]{}, err
	}
	return t.Load(ctx, r.ServerID, domain.GameID(id))
}

// Archived returns the board of a game in history: one that has ended and is kept for good.
func (t *Table[S]) Archived(ctx context.Context, v view.View, id domain.GameID) (view.Board, error) {
	g, err := t.Load(ctx, v.Server.ID, id)
	switch {
	case err != nil:
		return nil, err
	case !g.Deadline.IsZero():
		return nil, ErrGone
	}
	return t.rules.Board(ctx, v, g)
}

// IsUnreadable reports whether an error means that a game is gone, or that this build cannot read it.
func IsUnreadable(err error) bool { return errors.Is(err, ErrGone) || errors.Is(err, ErrDamaged) }

// fill brings a game into its slot unless it is there, and refuses another server's.
func (t *Table[S]) fill(ctx context.Context, server domain.ServerID, s *slot[S]) error {
	if s.game == nil {
		g, stateDigest, err := t.read(ctx, server, s.id)
		if err != nil {
			return err
		}
		s.game, s.digest = &g, stateDigest
		s.offerMessage(g.Message)
	}
	if s.game.Server != server {
		return ErrGone
	}
	return nil
}

// read returns a game from the database, with its digest.
// One that this build cannot read is left as it is, since another build may.
func (t *Table[S]) read(ctx context.Context, server domain.ServerID, id domain.GameID) (Game[S], uint64, error) {
	stored, err := t.env.Store.FindGame(ctx, id)
	g := Game[S]{Header: stored.Header}
	switch {
	case errors.Is(err, domain.ErrNotFound):
		return g, 0, ErrGone
	case errors.Is(err, domain.ErrUnreadable):
		return g, 0, t.damaged(id)
	case err != nil:
		return g, 0, err
	case stored.Kind != t.kind || stored.Server != server:
		return Game[S]{}, 0, ErrGone
	}
	err = json.Unmarshal(stored.State, &g.State)
	if err != nil || g.Ending > domain.Stopped || t.rules.Check(g) != nil {
		return g, 0, t.damaged(id)
	}
	return g, digest(stored.State), nil
}

func (t *Table[S]) damaged(id domain.GameID) error {
	// The reason stays out of the log, as it could quote a daily word.
	t.env.Log.Warn("a stored game cannot be read, and is set aside", "game", id)
	return ErrDamaged
}
