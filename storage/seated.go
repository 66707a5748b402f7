package storage

import (
	"context"

	"parlor/engines/domain"
)

// ListGamesOf returns every stored game in which a player has a seat, oldest first.
func (s *Store) ListGamesOf(ctx context.Context, player domain.UserID) ([]domain.SeatedGame, error) {
	var games []domain.SeatedGame
	var g domain.SeatedGame
	var ended int64
	err := s.reader(ctx).query(`
		SELECT id, games.kind, server, channel, name, seat, ending = 0, coalesce(outcome, 0), coalesce(ended, 0),
			CASE WHEN ending = 0 OR deadline = 0 THEN state END
		FROM seats JOIN games ON id = seats.game LEFT JOIN results ON results.game = id AND results.player = $1
		WHERE seats.player > 0 AND seats.player = $1 ORDER BY seats.game`, player).each(func() {
		g.Server = max(g.Server, 0) // a direct message has none
		g.Ended = fromMillis(ended)
		games = append(games, g)
	}, &g.ID, &g.Kind, &g.Server, &g.Channel, &g.Name, &g.Seat, &g.Open, &g.Outcome, &ended, &g.State)
	return games, err
}
