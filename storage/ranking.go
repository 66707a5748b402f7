package storage

import (
	"context"

	"parlor/engines/calendar"
	"parlor/engines/domain"
	"parlor/engines/league"
)

func boardKey(kind string, filter domain.Variant) string { return kind + "/" + variantKey(filter) }

// periodKey sorts spans by their end, so that old ones can be dropped as a range.
func periodKey(span calendar.Span) int64 { return int64(span.Last)<<20 | int64(span.First) }

func addTotals(q session, r *domain.Record, kind string, add league.Standing) error {
	// No ranking reaches back more than 13 days, to last week's Monday. They are counted from the
	// player's previous day of play, since this result's date could be wrong.
	err := q.exec(`
		DELETE FROM totals WHERE league = $1 AND player = $2 AND period < (
			SELECT ((period >> 20) - 13) << 20 FROM totals
			WHERE league = $1 AND player = $2 AND period < $3 AND (period >> 20) = (period & 1048575)
			ORDER BY period DESC LIMIT 1)`, r.League, add.Player, periodKey(r.Day.Alone()))
	if err != nil {
		return err
	}
	for _, filter := range r.Variant.Filters() {
		err := q.exec(`
			INSERT INTO totals VALUES
				($1, $2, $9, $3, $4, $5, $6, $7, $8), ($1, $2, $10, $3, $4, $5, $6, $7, $8),
				($1, $2, $11, $3, $4, $5, $6, $7, $8), ($1, $2, $12, $3, $4, $5, $6, $7, $8)
			ON CONFLICT (league, player, period, board) DO UPDATE SET points = totals.points + $4,
				won = totals.won + $5, lost = totals.lost + $6, drawn = totals.drawn + $7, tries = totals.tries + $8`,
			r.League, add.Player, boardKey(kind, filter), add.Points, add.Won, add.Lost, add.Drawn, add.Tries,
			periodKey(r.Day.Alone()), periodKey(r.Day.Week()), periodKey(r.Day.Month()), periodKey(calendar.Always))
		if err != nil {
			return err
		}
	}
	return nil
}

const (
	onBoard      = ` league = $1 AND period = $2 AND board = $3 AND points > 0 `
	readStanding = `
		SELECT player, name, points, won, lost, drawn, tries FROM totals JOIN members USING (league, player)
		WHERE league = $1 AND period = $2 AND board = $3 AND player `
)

func boardArgs(b league.Leaderboard, more ...any) []any {
	return append([]any{b.League, periodKey(b.Span), boardKey(b.Kind, b.Filter)}, more...)
}

func standingFields(s *league.Standing) []any {
	return []any{&s.Player, &s.Name, &s.Points, &s.Won, &s.Lost, &s.Drawn, &s.Tries}
}

// countAbove counts the players with more points.
func countAbove(q session, b league.Leaderboard, points int) (count int, err error) {
	// The index is searched by one lower bound, so the query must offer the tighter one first.
	err = q.query(`SELECT count(*) FROM totals WHERE points > $4 AND`+onBoard, boardArgs(b, points)...).into(&count)
	return count, err
}

// FindRanking returns a page of a board. Ties are in the order of the players' ids.
func (s *Store) FindRanking(ctx context.Context, b league.Leaderboard, page, size int) (league.Ranking, error) {
	q := s.reader(ctx)
	players, err := countAbove(q, b, 0)
	if err != nil || players == 0 {
		return league.Ranking{}, err
	}
	r := league.Ranking{Pages: (players + size - 1) / size}
	r.Page = min(page, r.Pages-1)
	skipped := r.Page * size

	// Rows are skipped one by one, so read from the nearer end.
	order, rows, offset := `points DESC, player`, size, skipped
	if after := players - skipped - size; after < skipped {
		order, rows, offset = `points, player DESC`, size+min(0, after), max(0, after)
	}
	var row league.Standing
	err = q.query(readStanding+`IN (SELECT player FROM totals WHERE`+onBoard+`ORDER BY `+order+limit(rows)+` OFFSET $4)
		ORDER BY points + 0 DESC, player`, boardArgs(b, offset)...).
		each(func() { r.Rows = append(r.Rows, row) }, standingFields(&row)...)
	if err != nil || r.Rows == nil {
		return r, err
	}

	ahead, err := countAbove(q, b, r.Rows[0].Points)
	for i := range r.Rows {
		if i > 0 && r.Rows[i].Points < r.Rows[i-1].Points {
			ahead = skipped + i
		}
		r.Rows[i].Place = ahead + 1
	}
	return r, err
}

// FindStanding returns one player's row of a board, or ErrNotFound if they are not on it.
func (s *Store) FindStanding(ctx context.Context, b league.Leaderboard, player domain.UserID) (row league.Standing, err error) {
	q := s.reader(ctx)
	if err := q.query(readStanding+`= $4`, boardArgs(b, player)...).into(standingFields(&row)...); err != nil {
		return league.Standing{}, err
	}
	if row.Points == 0 {
		return league.Standing{}, domain.ErrNotFound
	}
	ahead, err := countAbove(q, b, row.Points)
	row.Place = ahead + 1
	return row, err
}
