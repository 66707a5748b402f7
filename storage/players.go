package storage

import (
	"context"

	"parlor/engines/domain"
)

// ListPlayers returns the first of those who have a result in a league, by name.
func (s *Store) ListPlayers(ctx context.Context, league domain.LeagueID, most int) ([]domain.Seat, error) {
	return s.listPlayers(ctx, `TRUE`, limit(most), league)
}

// ListPlayersLike is ListPlayers for a search. It leaves out names that cannot match: those of plain
// ASCII that lack the search's small letters and digits, in their order. The caller decides on the rest.
func (s *Store) ListPlayersLike(ctx context.Context, league domain.LeagueID, search string) ([]domain.Seat, error) {
	pattern := []rune{'%'}
	for _, r := range search {
		if 'a' <= r && r <= 'z' || '0' <= r && r <= '9' {
			pattern = append(pattern, r, '%')
		}
	}
	return s.listPlayers(ctx, `(lower(replace(name, '&', 'and')) LIKE $2 OR length(name) < octet_length(name))`, "", league, string(pattern))
}

func (s *Store) listPlayers(ctx context.Context, condition, limit string, args ...any) (players []domain.Seat, err error) {
	var p domain.Seat
	err = s.reader(ctx).query(`
		SELECT player, name FROM members
		WHERE league = $1 AND name <> '' AND `+condition+`
			AND (SELECT 1 FROM results r WHERE r.league = $1 AND r.player = members.player LIMIT 1) = 1
		ORDER BY lower(name), player`+limit, args...).each(func() { players = append(players, p) }, &p.Player, &p.Name)
	return players, err
}
