package table

import (
	"context"

	"parlor/commands"
	"parlor/engines/domain"
)

// Create begins a game and leaves the reply to its caller, with whom that may ping.
func (t *Table[S]) Create(ctx context.Context, r *commands.Request, deal Move[S]) (created Game[S], pinged []domain.UserID, err error) {
	err = t.answer(ctx, r, domain.GameID(r.ID), func(s *slot[S]) (*committed[S], error) {
		done, err := t.deal(ctx, r, s, deal)
		created, pinged = done.Game, done.pinged
		return nil, err
	})
	return created, pinged, err
}

// Update changes a game for no request, and leaves any reply to its caller.
// Like a Move, the change may be run twice.
func (t *Table[S]) Update(ctx context.Context, scope commands.Scope, id domain.GameID, change func(Game[S]) (Game[S], error)) error {
	ctx, cancel := context.WithTimeout(ctx, backgroundTimeout)
	defer cancel()
	return t.slots.locked(ctx, id, func(s *slot[S]) error {
		_, err := t.advance(ctx, scope, s, domain.Nobody, func(g Game[S]) (Step[S], error) {
			g, err := change(g)
			return Step[S]{Game: g}, err
		})
		return err
	})
}
