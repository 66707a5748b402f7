package table

import (
	"context"
	"encoding/json"
	"errors"

	"parlor/commands"
	"parlor/engines/domain"
)

// load brings a game into its slot unless it is there, and refuses another server's.
func (t *Table[S]) load(ctx context.Context, r *commands.Request, s *slot[S]) (err error) {
	if s.game != nil {
		if s.game.Server != r.Server {
			return ErrGone
		}
		return nil
	}
	if s.game, s.digest, err = t.read(ctx, r, s.id); err != nil {
		return err
	}
	s.offerMessage(s.game.Message)
	return nil
}

// read returns a game from the database, with its digest.
// One that this build cannot read is left as it is, since another build may.
func (t *Table[S]) read(ctx context.Context, r *commands.Request, id domain.GameID) (*Game[S], uint64, error) {
	stored, err := t.store.FindGame(ctx, id)
	switch {
	case errors.Is(err, domain.ErrNotFound):
		return nil, 0, ErrGone
	case errors.Is(err, domain.ErrUnreadable):
		return nil, 0, t.damaged(id)
	case err != nil:
		return nil, 0, err
	case stored.Kind != t.about.Name || stored.Server != r.Server:
		return nil, 0, ErrGone
	}
	g := &Game[S]{Header: stored.Header}
	if g.Ending <= domain.Interrupted && json.Unmarshal(stored.State, &g.State) == nil && t.rules.Check(g) == nil {
		return g, digest(stored.State), nil
	}
	return nil, 0, t.damaged(id)
}

func (t *Table[S]) damaged(id domain.GameID) error {
	// The reason stays out of the log, as it could quote a daily word.
	t.hall.log.Warn("a stored game cannot be read, and is set aside", "game", id)
	return ErrDamaged
}
