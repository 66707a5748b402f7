package table

import (
	"context"

	"parlor/commands"
	"parlor/commands/view"
	"parlor/engines/domain"
)

// Describer is implemented by Rules that can tell one of a player's open games from another.
type Describer[S any] interface {
	// Describe returns a few words of plain text with no secret, such as "vs Bob".
	Describe(view.View, Game[S]) string
}

// Describe returns a game's label in a list of open games, or "" if its rules give none.
func (t *Table[S]) Describe(v view.View, stored domain.StoredGame) (label string, err error) {
	g, err := t.Decode(v.Server.ID, stored)
	describer, ok := t.rules.(Describer[S])
	if err != nil || !ok {
		return "", err
	}
	return describer.Describe(v, g), nil
}

// Resume answers in private with an open game's board, on which its player can go on.
func (t *Table[S]) Resume(ctx context.Context, r *commands.Request, id domain.GameID) error {
	loaded, err := t.Load(ctx, r.ServerID, id)
	if err != nil {
		return err
	}
	return t.Continue(ctx, r, loaded, func(r *commands.Request, g Game[S]) (Step[S], error) {
		if !g.Shared && g.SeatOf(r.Member.ID) < 0 {
			return Step[S]{}, ErrNotPlaying
		}
		return Step[S]{Game: g, Effects: Effects{Private: true}}, nil
	})
}
