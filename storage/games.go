package storage

import (
	"context"
	"math"
	"time"

	"parlor/engines/domain"
)

// CountOpenGames counts the shards' games that have not ended.
func (s *Store) CountOpenGames(ctx context.Context, shards domain.Shards) (count int, err error) {
	err = s.reader(ctx).query(`SELECT count(*) FROM games WHERE due > 0 AND ending = 0 AND ` + inShards(shards, "server")).into(&count)
	return count, err
}

// ListDueGames returns a page of the shards' due games, oldest first. It begins after the last game
// of the page before, or the zero DueGame, and ends with any that are beyond FurthestDue.
func (s *Store) ListDueGames(
	ctx context.Context, shards domain.Shards, now time.Time, after domain.DueGame, most int,
) (due []domain.DueGame, err error) {
	q := s.reader(ctx)
	var g domain.DueGame
	var at int64
	for _, span := range [][2]int64{{0, millis(now)}, {millis(now.Add(domain.FurthestDue)) + 1, math.MaxInt64}} {
		q.query(`
			SELECT id, kind, server, due FROM games
			WHERE due >= $1 AND due <= $2 AND due > 0 AND (due > $3 OR id > $4) AND `+inShards(shards, "server")+`
			ORDER BY due, id`+limit(most), max(span[0], millis(after.Due)), span[1], millis(after.Due), after.ID).
			queueEach(func() {
				g.Due = fromMillis(at)
				due = append(due, g)
			}, &g.ID, &g.Kind, &g.Server, &at)
	}
	err = q.flush()
	return due[:min(len(due), most)], err
}

// SetAside keeps a game from being due until the given time, and frees its active keys for other games.
func (s *Store) SetAside(ctx context.Context, id domain.GameID, until time.Time) error {
	return s.write(ctx, func(q *querier) error {
		q.queue(`UPDATE games SET due = $2 WHERE id = $1 AND due > 0`, id, millis(until))
		q.queue(`DELETE FROM holds WHERE game = $1`, id)
		return nil
	})
}

// SetMessage notes a game's newest public board.
func (s *Store) SetMessage(ctx context.Context, id domain.GameID, message domain.MessageID) error {
	return s.exec(ctx, `UPDATE games SET message = $2 WHERE id = $1 AND message < $2`, id, message)
}

// Postpone makes a game due at its deadline, after moves have put that off.
func (s *Store) Postpone(ctx context.Context, id domain.GameID) error {
	return s.exec(ctx, `UPDATE games SET due = deadline WHERE id = $1 AND due < deadline`, id)
}

// DeleteGame deletes a game and frees its active keys. A game that has results is kept for them.
func (s *Store) DeleteGame(ctx context.Context, id domain.GameID) error {
	return s.exec(ctx, `DELETE FROM games WHERE id = $1 AND NOT EXISTS (SELECT 1 FROM results WHERE game = $1)`, id)
}
