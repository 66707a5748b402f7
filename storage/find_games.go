package storage

import (
	"context"

	"parlor/engines/domain"
)

// activeGame selects the open game that has the active key named $1.
const activeGame = `SELECT game FROM holds WHERE name = $1`

// queueGames appends the games whose ids a query selects, newest first.
func queueGames(ids selection, games *[]domain.StoredGame) {
	var row domain.StoredGame
	var deadline int64
	var seat domain.Seat
	// Each row is one seat. It belongs to the game before unless it has another id.
	var current domain.GameID
	add := func() {
		if row.ID != current {
			row.Deadline, current = fromMillis(deadline), row.ID
			*games = append(*games, row)
		}
		last := &(*games)[len(*games)-1]
		last.Seats = append(last.Seats, seat)
	}
	ids.q.queued = append(ids.q.queued, statement{
		sql: `
			SELECT id, kind, server, channel, shared, message, revision, deadline, ending, ranked, state, coalesce(player, 0), coalesce(name, '')
			FROM games LEFT JOIN seats ON game = id WHERE id IN (` + ids.sql + `) ORDER BY id DESC, seat`,
		args: ids.args,
		fields: []any{
			&row.ID, &row.Kind, &row.Server, &row.Channel, &row.Shared, &row.Message, &row.Revision, &deadline, &row.Ending, &row.Ranked, &row.State,
			&seat.Player, &seat.Name,
		},
		visit: add,
		// One damaged game must not hide the others.
		unreadable: func() {
			add()
			(*games)[len(*games)-1].Unreadable = true
		},
	})
}

func listGames(ids selection) (games []domain.StoredGame, err error) {
	queueGames(ids, &games)
	err = ids.q.flush()
	return games, err
}

// findEach runs a query for at most one game with each key. A key with none gets the zero game.
func findEach[K any](q *querier, id string, keys []K) ([]domain.StoredGame, error) {
	found := make([][]domain.StoredGame, len(keys))
	for i, key := range keys {
		queueGames(q.query(id, key), &found[i])
	}
	err := q.flush()
	games := make([]domain.StoredGame, len(keys))
	for i := range found {
		copy(games[i:], found[i])
	}
	return games, err
}

// FindGame returns a game, or ErrNotFound.
func (s *Store) FindGame(ctx context.Context, id domain.GameID) (domain.StoredGame, error) {
	found, err := s.FindGames(ctx, id)
	if err == nil && found[0].ID == 0 {
		err = domain.ErrNotFound
	}
	return found[0], err
}

// FindGames returns the game with each id, or the zero game where there is none.
func (s *Store) FindGames(ctx context.Context, ids ...domain.GameID) ([]domain.StoredGame, error) {
	return findEach(s.reader(ctx), `$1`, ids)
}

// FindActiveGames returns the open game that has each named active key, or the zero game where there is none.
func (s *Store) FindActiveGames(ctx context.Context, names ...string) ([]domain.StoredGame, error) {
	return findEach(s.reader(ctx), activeGame, names)
}

// FindRevision returns a game's revision, or 0 if it is not stored.
func (s *Store) FindRevision(ctx context.Context, id domain.GameID) (revision int64, err error) {
	err = s.reader(ctx).query(`SELECT revision FROM games WHERE id = $1`, id).intoIfAny(&revision)
	return revision, err
}
