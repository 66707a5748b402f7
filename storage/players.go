package storage

import (
	"context"

	"parlor/engines/domain"
)

// ListPlayers returns those who have a result in a league, by name.
func (s *Store) ListPlayers(ctx context.Context, league domain.LeagueID) (players []domain.Seat, err error) {
	var p domain.Seat
	err = s.reader(ctx).query(`
		SELECT player, name FROM members
		WHERE league = $1 AND player > 0 AND EXISTS (SELECT 1 FROM results r WHERE r.league = $1 AND r.player = members.player)
		ORDER BY lower(name), player`, league).each(func() { players = append(players, p) }, &p.Player, &p.Name)
	return players, err
}
