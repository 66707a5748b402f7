package storage

import (
	"context"
	"math"
	"time"

	"parlor/engines/domain"
)

// FindGame returns a game, or ErrNotFound.
func (s *Store) FindGame(ctx context.Context, id domain.GameID) (domain.StoredGame, error) {
	g := domain.StoredGame{Header: domain.Header{ID: id}}
	var deadline int64
	var seat domain.Seat
	err := s.reader(ctx).query(`
		SELECT kind, server, channel, shared, message, revision, deadline, ending, ranked, state,
			coalesce(player, 0), coalesce(name, '')
		FROM games LEFT JOIN seats ON game = id WHERE id = $1 ORDER BY seat`, id).
		each(func() { g.Seats = append(g.Seats, seat) },
			&g.Kind, &g.Server, &g.Channel, &g.Shared, &g.Message, &g.Revision, &deadline, &g.Ending, &g.Ranked, &g.State,
			&seat.Player, &seat.Name)
	if err == nil && g.Seats == nil {
		err = domain.ErrNotFound
	}
	g.Deadline = fromMillis(deadline)
	return g, err
}

// FindRevision returns a game's revision, or 0 if it is not stored.
func (s *Store) FindRevision(ctx context.Context, id domain.GameID) (revision int64, err error) {
	err = s.reader(ctx).query(`SELECT revision FROM games WHERE id = $1`, id).intoIfAny(&revision)
	return revision, err
}

// FindActiveGame returns the open game that has the named active key, or ErrNotFound.
func (s *Store) FindActiveGame(ctx context.Context, name string) (id domain.GameID, err error) {
	err = s.reader(ctx).query(`SELECT game FROM holds WHERE name = $1`, name).into(&id)
	return id, err
}

// ListOwnGames returns a player's open games of one kind in a server, without those that a channel shares.
func (s *Store) ListOwnGames(ctx context.Context, player domain.UserID, server domain.ServerID, kind string) ([]domain.GameID, error) {
	return column[domain.GameID](s.reader(ctx).query(`
		SELECT game FROM holds JOIN games ON id = game WHERE player = $1 AND server = $2 AND kind = $3 AND NOT shared`,
		player, server, kind))
}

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
	for _, span := range [][2]int64{{0, millis(now)}, {millis(now.Add(domain.FurthestDue)) + 1, math.MaxInt64}} {
		var g domain.DueGame
		var at int64
		err = s.reader(ctx).query(`
			SELECT id, kind, server, due FROM games
			WHERE due >= $1 AND due <= $2 AND due > 0 AND (due > $3 OR id > $4) AND `+inShards(shards, "server")+`
			ORDER BY due, id`+limit(most), max(span[0], millis(after.Due)), span[1], millis(after.Due), after.ID).
			each(func() {
				g.Due = fromMillis(at)
				due = append(due, g)
			}, &g.ID, &g.Kind, &g.Server, &at)
		if err != nil {
			return nil, err
		}
	}
	return due[:min(len(due), most)], nil
}

// SetAside keeps a game from being due until the given time, and frees its active keys for other games.
func (s *Store) SetAside(ctx context.Context, id domain.GameID, until time.Time) error {
	return s.write(ctx, func(q querier) error {
		if err := q.exec(`UPDATE games SET due = $2 WHERE id = $1 AND due > 0`, id, millis(until)); err != nil {
			return err
		}
		return q.exec(`DELETE FROM holds WHERE game = $1`, id)
	})
}

// SetMessage notes a game's newest public board.
func (s *Store) SetMessage(ctx context.Context, id domain.GameID, message domain.MessageID) error {
	return s.writeOne(ctx, func(q querier) error {
		return q.exec(`UPDATE games SET message = $2 WHERE id = $1 AND message < $2`, id, message)
	})
}

// Postpone makes a game due at its deadline, after moves have put that off.
func (s *Store) Postpone(ctx context.Context, id domain.GameID) error {
	return s.writeOne(ctx, func(q querier) error {
		return q.exec(`UPDATE games SET due = deadline WHERE id = $1 AND due < deadline`, id)
	})
}

// DeleteGame deletes a game and frees its active keys. A game that has results is kept for them.
func (s *Store) DeleteGame(ctx context.Context, id domain.GameID) error {
	return s.writeOne(ctx, func(q querier) error {
		return q.exec(`DELETE FROM games WHERE id = $1 AND NOT EXISTS (SELECT 1 FROM results WHERE game = $1)`, id)
	})
}
