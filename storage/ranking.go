package storage

import (
	"context"

	"parlor/engines/calendar"
)

// Board names one ranking. Its span is all time, or a recent day, week or month.
type Board struct {
	League LeagueID
	Kind   string
	Filter Variant
	Span   calendar.Span
}

func boardKey(kind string, filter Variant) string { return kind + "/" + filter.key() }

// periodKey sorts spans by their end, so that old ones can be dropped as a range.
func periodKey(span calendar.Span) int64 { return int64(span.Last)<<20 | int64(span.First) }

// Standing is a player's row in a ranking.
type Standing struct {
	// Place is shared by players with the same points.
	Place  int
	Player UserID
	Name   string
	Points int
	Score
	// Tries is the sum over the games won.
	Tries int
}

// Ranking is a page of a board, which lists the players who have points.
type Ranking struct {
	Rows []Standing
	// Page counts from 0, and is the last one if a later was asked for.
	Page, Pages int
}

func addTotals(q session, r *Record, kind string, add Standing) error {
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

func (b Board) args(more ...any) []any {
	return append([]any{b.League, periodKey(b.Span), boardKey(b.Kind, b.Filter)}, more...)
}

func (s *Standing) fields() []any {
	return []any{&s.Player, &s.Name, &s.Points, &s.Won, &s.Lost, &s.Drawn, &s.Tries}
}

// above counts the players with more points.
func (b Board) above(q session, points int) (count int, err error) {
	// The index is searched by one lower bound, so the query must offer the tighter one first.
	err = q.query(`SELECT count(*) FROM totals WHERE points > $4 AND`+onBoard, b.args(points)...).into(&count)
	return count, err
}

// Ranking returns a page of a board. Ties are in the order of the players' ids.
func (s *Store) Ranking(ctx context.Context, b Board, page, size int) (Ranking, error) {
	q := s.reader(ctx)
	players, err := b.above(q, 0)
	if err != nil || players == 0 {
		return Ranking{}, err
	}
	r := Ranking{Pages: (players + size - 1) / size}
	r.Page = min(page, r.Pages-1)
	skipped := r.Page * size

	// Rows are skipped one by one, so read from the nearer end.
	order, rows, offset := `points DESC, player`, size, skipped
	if after := players - skipped - size; after < skipped {
		order, rows, offset = `points, player DESC`, size+min(0, after), max(0, after)
	}
	var row Standing
	err = q.query(readStanding+`IN (SELECT player FROM totals WHERE`+onBoard+`ORDER BY `+order+limit(rows)+` OFFSET $4)
		ORDER BY points + 0 DESC, player`, b.args(offset)...).
		each(func() { r.Rows = append(r.Rows, row) }, row.fields()...)
	if err != nil || r.Rows == nil {
		return r, err
	}

	ahead, err := b.above(q, r.Rows[0].Points)
	for i := range r.Rows {
		if i > 0 && r.Rows[i].Points < r.Rows[i-1].Points {
			ahead = skipped + i
		}
		r.Rows[i].Place = ahead + 1
	}
	return r, err
}

// Standing returns one player's row of a board, or ErrNotFound if they are not on it.
func (s *Store) Standing(ctx context.Context, b Board, player UserID) (row Standing, err error) {
	q := s.reader(ctx)
	if err := q.query(readStanding+`= $4`, b.args(player)...).into(row.fields()...); err != nil {
		return Standing{}, err
	}
	if row.Points == 0 {
		return Standing{}, ErrNotFound
	}
	ahead, err := b.above(q, row.Points)
	row.Place = ahead + 1
	return row, err
}
