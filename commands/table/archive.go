package table

import (
	"context"
	"slices"

	"parlor/commands/view"
	"parlor/engines/domain"
)

// Batcher is implemented by Rules whose boards in history take reads, so that a page needs them only once.
type Batcher[S any] interface {
	// Boards is Rules.Board for several games.
	Boards(context.Context, view.View, []Game[S]) ([]view.Board, error)
}

// isArchived reports whether a game has ended and is kept for good.
func (g Game[S]) isArchived() bool { return g.Deadline.IsZero() }

// Archived returns the board of a game in history.
func (t *Table[S]) Archived(ctx context.Context, v view.View, id domain.GameID) (view.Board, error) {
	g, err := t.Load(ctx, v.Server.ID, id)
	switch {
	case err != nil:
		return nil, err
	case !g.isArchived():
		return nil, ErrGone
	}
	return t.rules.Board(ctx, v, g)
}

// Summaries returns the line in history of each of the games that can be read.
func (t *Table[S]) Summaries(ctx context.Context, v view.View, ids []domain.GameID) (map[domain.GameID]string, error) {
	stored, err := t.env.Store.FindGames(ctx, ids...)
	if err != nil {
		return nil, err
	}
	games := slices.DeleteFunc(t.Readable(v.Server.ID, stored), func(g Game[S]) bool { return !g.isArchived() })
	boards, err := t.archivedBoards(ctx, v, games)
	if err != nil {
		return nil, err
	}
	summaries := map[domain.GameID]string{}
	for i, g := range games {
		summaries[g.ID] = boards[i].Summary(v)
	}
	return summaries, nil
}

func (t *Table[S]) archivedBoards(ctx context.Context, v view.View, games []Game[S]) (boards []view.Board, err error) {
	if batcher, ok := t.rules.(Batcher[S]); ok {
		return batcher.Boards(ctx, v, games)
	}
	for _, g := range games {
		board, err := t.rules.Board(ctx, v, g)
		if err != nil {
			return nil, err
		}
		boards = append(boards, board)
	}
	return boards, nil
}
