package table

import (
	"context"
	"encoding/json"
	"errors"

	"parlor/commands"
	"parlor/engines/domain"
)

// Load returns a server's game as it is stored, without waiting for its moves.
func (t *Table[S]) Load(ctx context.Context, server domain.ServerID, id domain.GameID) (Game[S], error) {
	stored, err := t.env.Store.FindGame(ctx, id)
	if err != nil && !errors.Is(err, domain.ErrNotFound) {
		return Game[S]{}, err
	}
	return t.Decode(server, stored)
}

// LoadFromControl returns the game that a control's id names.
func (t *Table[S]) LoadFromControl(ctx context.Context, r *commands.Request) (Game[S], error) {
	id, err := r.Args.Number(0)
	if err != nil {
		return Game[S]{}, err
	}
	return t.Load(ctx, r.ServerID, domain.GameID(id))
}

// IsUnreadable reports whether an error means that a game is gone, or that this build cannot read it.
func IsUnreadable(err error) bool { return errors.Is(err, ErrGone) || errors.Is(err, ErrDamaged) }

// fill brings a game into its slot unless it is there, and refuses another server's.
func (t *Table[S]) fill(ctx context.Context, server domain.ServerID, s *slot[S]) error {
	if s.game == nil {
		g, err := t.Load(ctx, server, s.id)
		if err != nil {
			return err
		}
		return s.offerGame(g)
	}
	if s.game.Server != server {
		return ErrGone
	}
	return nil
}

// Decode returns a server's stored game, or ErrGone for the zero one.
// One that this build cannot read is left as it is, since another build may.
func (t *Table[S]) Decode(server domain.ServerID, stored domain.StoredGame) (Game[S], error) {
	if !stored.Unreadable && (stored.Kind != t.kind || stored.Server != server) {
		return Game[S]{}, ErrGone
	}
	g := Game[S]{Header: stored.Header}
	if stored.Unreadable || json.Unmarshal(stored.State, &g.State) != nil || g.Ending > domain.Stopped || t.rules.Check(g) != nil {
		// The reason stays out of the log, as it could quote a daily word.
		t.env.Log.Warn("a stored game cannot be read, and is set aside", "game", g.ID)
		return g, ErrDamaged
	}
	return g, nil
}

// Readable decodes a server's stored games, and leaves out those that it cannot.
func (t *Table[S]) Readable(server domain.ServerID, stored []domain.StoredGame) (games []Game[S]) {
	for _, one := range stored {
		if g, err := t.Decode(server, one); err == nil {
			games = append(games, g)
		}
	}
	return games
}
