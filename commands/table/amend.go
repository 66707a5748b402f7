package table

import (
	"context"

	"parlor/commands"
	"parlor/engines/domain"
)

// Amend stores a change to a game's state that no board shows, and leaves the reply to its caller.
// Like a Move, the change may be run twice.
func (t *Table[S]) Amend(ctx context.Context, scope commands.Scope, id domain.GameID, change func(S) (S, error)) error {
	ctx, cancel := context.WithTimeout(ctx, backgroundTimeout)
	defer cancel()
	return t.slots.locked(ctx, id, func(s *slot[S]) error {
		_, err := t.advance(ctx, scope, s, domain.Nobody, func(g Game[S]) (_ Step[S], err error) {
			g.State, err = change(g.State)
			return Step[S]{Game: g}, err
		})
		return err
	})
}
