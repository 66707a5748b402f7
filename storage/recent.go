package storage

import (
	"context"
	"fmt"
	"strings"
	"time"

	"parlor/engines/domain"
	"parlor/engines/league"
)

// recentSeats is how many of a player's latest games, in any server, these lists look through.
const recentSeats = 100

// ListLatestGames returns a player's own open games of one kind in a server, and the newest in which
// they have a seat, open or not. Most limits how many of the latter.
func (s *Store) ListLatestGames(ctx context.Context, player domain.UserID, server domain.ServerID, kind string, most int) ([]domain.GameID, error) {
	return column[domain.GameID](s.reader(ctx).query(`
		SELECT game FROM holds JOIN games ON id = game WHERE player = $1 AND server = $2 AND kind = $3 AND NOT shared
		UNION SELECT game FROM (
			SELECT game FROM (SELECT game FROM seats WHERE player > 0 AND player = $1 ORDER BY game DESC`+limit(recentSeats)+`) seated
			JOIN games ON id = game WHERE server = $2 AND kind = $3 ORDER BY game DESC`+limit(most)+`) newest`,
		player, server, kind))
}

// ListOpenGames returns the id and kind of the games in a server that a player can go on with, newest
// first and MaxOpenGames at most: their own, and the shared ones that they have lately joined.
func (s *Store) ListOpenGames(ctx context.Context, player domain.UserID, server domain.ServerID, now time.Time) (open []domain.Header, err error) {
	var h domain.Header
	err = s.reader(ctx).query(`
		SELECT id, kind FROM (
			SELECT game FROM holds WHERE player = $1
			UNION SELECT game FROM (SELECT game FROM seats WHERE player > 0 AND player = $1 ORDER BY game DESC`+limit(recentSeats)+`) seated) own
		CROSS JOIN games WHERE id = game AND server = $2 AND ending = $3 AND deadline > $4 ORDER BY id DESC`+limit(domain.MaxOpenGames),
		player, server, domain.Unfinished, millis(now)).each(func() { open = append(open, h) }, &h.ID, &h.Kind)
	return open, err
}

// ListSharedEnded returns the games found, the last to end first.
func (s *Store) ListSharedEnded(ctx context.Context, search league.SharedSearch) ([]domain.GameID, error) {
	args := []any{search.League, search.Kind, domain.Won, domain.Unsolved, search.Today - 1, search.Today, millis(search.Since), search.Channel}
	variants := make([]string, len(search.Variants))
	for i, variant := range search.Variants {
		args = append(args, variantKey(variant))
		variants[i] = fmt.Sprint("$", len(args))
	}
	return column[domain.GameID](s.reader(ctx).query(`
		SELECT game FROM results JOIN games ON id = game
		WHERE league = $1 AND results.kind = $2 AND variant IN (`+strings.Join(variants, ", ")+`) AND outcome IN ($3, $4)
			AND listed = TRUE AND day IN ($5, $6) AND ended > $7 AND channel = $8
		ORDER BY ended DESC, game DESC`, args...))
}
