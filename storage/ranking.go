package storage

import (
	"context"

	"parlor/engines/calendar"
	"parlor/engines/domain"
	"parlor/engines/league"
)

func leaderboardKey(kind string, filter domain.Variant) string {
	return kind + "/" + variantKey(filter)
}

// periodKey has a span's last day above the 20 bits of its first, so that old spans are one range of keys.
func periodKey(span calendar.Span) int64 { return int64(span.Last)<<20 | int64(span.First) }

func addTotals(q querier, r *domain.Record, kind string, add league.Standing) error {
	if err := deleteOldTotals(q, r, add.Player); err != nil {
		return err
	}
	spans := league.Spans(r.Day)
	for _, filter := range r.Variant.Filters() {
		err := q.exec(`
			INSERT INTO totals (league, player, period, board, points, won, lost, drawn, tries) VALUES
				($1, $2, $9, $3, $4, $5, $6, $7, $8), ($1, $2, $10, $3, $4, $5, $6, $7, $8),
				($1, $2, $11, $3, $4, $5, $6, $7, $8), ($1, $2, $12, $3, $4, $5, $6, $7, $8)
			ON CONFLICT (league, player, period, board) DO UPDATE SET points = totals.points + $4,
				won = totals.won + $5, lost = totals.lost + $6, drawn = totals.drawn + $7, tries = totals.tries + $8`,
			r.League, add.Player, leaderboardKey(kind, filter), add.Points, add.Won, add.Lost, add.Drawn, add.Tries,
			periodKey(spans[0]), periodKey(spans[1]), periodKey(spans[2]), periodKey(spans[3]))
		if err != nil {
			return err
		}
	}
	return nil
}

// deleteOldTotals deletes a player's totals for periods that no ranking shows any more. Their age is
// counted from the player's previous day of play, since this result's date could be wrong. That day
// is the latest earlier period whose first and last days, the two halves of a periodKey, are equal.
func deleteOldTotals(q querier, r *domain.Record, player domain.UserID) error {
	return q.exec(`
		DELETE FROM totals WHERE league = $1 AND player = $2 AND period < (
			SELECT ((period >> 20) - $4) << 20 FROM totals
			WHERE league = $1 AND player = $2 AND period < $3 AND (period >> 20) = (period & 1048575)
			ORDER BY period DESC LIMIT 1)`, r.League, player, periodKey(r.Day.Alone()), league.LookbackDays)
}

const (
	onLeaderboard = ` league = $1 AND period = $2 AND board = $3 AND points > 0 `
	readStanding  = `
		SELECT player, name, points, won, lost, drawn, tries FROM totals JOIN members USING (league, player)
		WHERE league = $1 AND period = $2 AND board = $3 AND player `
)

func leaderboardArgs(b league.Leaderboard, more ...any) []any {
	return append([]any{b.League, periodKey(b.Span), leaderboardKey(b.Kind, b.Filter)}, more...)
}

func standingFields(s *league.Standing) []any {
	return []any{&s.Player, &s.Name, &s.Points, &s.Won, &s.Lost, &s.Drawn, &s.Tries}
}

// countAbove counts the players with more points.
func countAbove(q querier, b league.Leaderboard, points int) (count int, err error) {
	// The index is searched by one lower bound, so the query must offer the tighter one first.
	err = q.query(`SELECT count(*) FROM totals WHERE points > $4 AND`+onLeaderboard, leaderboardArgs(b, points)...).into(&count)
	return count, err
}

// FindRanking returns a page of a leaderboard. Ties are in the order of the players' ids.
func (s *Store) FindRanking(ctx context.Context, b league.Leaderboard, page, size int) (league.Ranking, error) {
	q := s.reader(ctx)
	players, err := countAbove(q, b, 0)
	if err != nil || players == 0 {
		return league.Ranking{}, err
	}
	r := league.Ranking{Pages: (players + size - 1) / size}
	r.Page = min(page, r.Pages-1)
	skipped := r.Page * size

	// OFFSET skips rows one by one, so read from whichever end of the leaderboard is nearer.
	order, rows, offset := `points DESC, player`, size, skipped
	if after := players - skipped - size; after < skipped {
		order, rows, offset = `points, player DESC`, size+min(0, after), max(0, after)
	}
	var row league.Standing
	// "+ 0" rules out ordering by the index on points, which would read the whole leaderboard for one page.
	err = q.query(readStanding+`IN (SELECT player FROM totals WHERE`+onLeaderboard+`ORDER BY `+order+limit(rows)+` OFFSET $4)
		ORDER BY points + 0 DESC, player`, leaderboardArgs(b, offset)...).
		each(func() { r.Rows = append(r.Rows, row) }, standingFields(&row)...)
	if err != nil || r.Rows == nil {
		return r, err
	}

	ahead, err := countAbove(q, b, r.Rows[0].Points)
	r.SetPlaces(skipped, ahead)
	return r, err
}

// FindStanding returns one player's row of a leaderboard, or ErrNotFound if they are not on it.
func (s *Store) FindStanding(ctx context.Context, b league.Leaderboard, player domain.UserID) (row league.Standing, err error) {
	q := s.reader(ctx)
	if err := q.query(readStanding+`= $4`, leaderboardArgs(b, player)...).into(standingFields(&row)...); err != nil {
		return league.Standing{}, err
	}
	if row.Points == 0 {
		return league.Standing{}, domain.ErrNotFound
	}
	ahead, err := countAbove(q, b, row.Points)
	row.Place = ahead + 1
	return row, err
}
