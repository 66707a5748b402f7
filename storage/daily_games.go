package storage

import (
	"context"

	"parlor/engines/domain"
	"parlor/engines/league"
)

// ListDailyGames returns the id, ending and state of the first games begun by a puzzle's finishers.
func (s *Store) ListDailyGames(ctx context.Context, d league.Daily, most int) (games []domain.StoredGame, err error) {
	// As in ListFinishers, each outcome is searched by itself.
	const finished = `SELECT game FROM results
		WHERE league = $1 AND kind = $2 AND variant = $3 AND day = $4 AND listed = TRUE AND outcome = `
	var g domain.StoredGame
	err = s.reader(ctx).query(`
		SELECT id, ending, state FROM (`+finished+`$5 UNION ALL `+finished+`$6 ORDER BY game LIMIT $7) earliest
		JOIN games ON id = earliest.game ORDER BY id`, dailyArgs(d, domain.Won, domain.Lost, most)...).
		each(func() { games = append(games, g) }, &g.ID, &g.Ending, &g.State)
	return games, err
}
