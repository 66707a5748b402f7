package storage

import (
	"context"
	"time"

	"parlor/engines/domain"
	"parlor/engines/league"
)

// recentSeats is how many of a player's games count as recent. Searching no further keeps a busy player's moves quick.
const recentSeats = "100"

// recentGames selects the games in which player $1 has an active key, and the latest in which they have a seat, in any server.
const recentGames = `
	SELECT game FROM holds WHERE player = $1
	UNION SELECT game FROM (SELECT game FROM seats WHERE player > 0 AND player = $1 ORDER BY game DESC LIMIT ` + recentSeats + `) seated`

// ownGames selects player $1's open games of kind $3 in server $2, without those that a channel shares.
const ownGames = `SELECT game FROM holds JOIN games ON id = game WHERE player = $1 AND server = $2 AND kind = $3 AND NOT shared`

// ListOwnGames returns a player's open games of one kind in a server, without those that a channel shares.
func (s *Store) ListOwnGames(ctx context.Context, player domain.UserID, server domain.ServerID, kind string) ([]domain.StoredGame, error) {
	return listGames(s.reader(ctx).query(ownGames, player, server, kind))
}

// ListOpenGames returns the games in a server that a player can go on with, newest first and
// MaxOpenGames at most: their own, and the shared ones that they have lately joined.
func (s *Store) ListOpenGames(ctx context.Context, player domain.UserID, server domain.ServerID, now time.Time) ([]domain.StoredGame, error) {
	return listGames(s.reader(ctx).query(`
		SELECT id FROM (`+recentGames+`) recent CROSS JOIN games
		WHERE id = game AND server = $2 AND ending = 0 AND deadline > $3 ORDER BY id DESC`+limit(domain.MaxOpenGames),
		player, server, millis(now)))
}

// FindNearbyGames returns every game that a typed move could be meant for.
func (s *Store) FindNearbyGames(ctx context.Context, search league.NearbySearch) (found league.NearbyGames, err error) {
	q := s.reader(ctx)
	queueGames(q.query(ownGames, search.Player, search.Server, search.Kind), &found.Own)
	// In this order, a game that ends meanwhile is still found.
	queueGames(q.query(activeGame, search.ChannelKey), &found.Shared)

	queueGames(q.query(`
		SELECT id FROM (SELECT id FROM games WHERE shared AND channel = $1 AND kind = $2 ORDER BY id DESC`+limit(search.Latest)+`) latest
		WHERE (SELECT max(ended) FROM results WHERE game = id) > $3`, search.Channel, search.Kind, millis(search.Since)), &found.Shared)
	queueGames(q.query(`
		SELECT id FROM (`+recentGames+`) recent CROSS JOIN games
		WHERE id = game AND server = $2 AND kind = $3 ORDER BY id DESC`+limit(search.Latest), search.Player, search.Server, search.Kind), &found.Latest)
	err = q.flush()
	return found, err
}
