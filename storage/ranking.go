package storage

import (
	"context"

	"parlor/engines/domain"
	"parlor/engines/league"
)

// ordering is the SQL of one league.Order. Each has an index of the rows whose column is above 0.
type ordering struct {
	column string
	// better compares a better value with a worse, and forwards and backwards list the rows from each end.
	better, forwards, backwards string
}

var orderings = map[league.Order]ordering{
	league.ByPoints:  {"points", ">", " DESC, player", ", player DESC"},
	league.ByAverage: {"average", "<", ", player", " DESC, player DESC"},
}

const onLeaderboard = ` league = $1 AND period = $2 AND board = $3 `

func leaderboardArgs(b league.Leaderboard, more ...any) []any {
	return append([]any{b.League, periodKey(b.Span), leaderboardKey(b.Kind, b.Filter)}, more...)
}

// listed is true of the rows that a leaderboard lists.
func (o ordering) listed() string { return onLeaderboard + `AND ` + o.column + ` > 0 ` }

// countAhead counts the players who are ahead of a value.
func (o ordering) countAhead(value string) string {
	// The index is searched by one lower bound, so the query must offer the tighter one first.
	return `SELECT count(*) FROM totals WHERE ` + o.column + o.better + value + ` AND` + o.listed()
}

var standingColumns = ` player, ` + memberName("own.player") + `, points, won, lost, drawn, tries, game FROM totals own `

func standingFields(s *league.Standing) []any {
	return []any{&s.Player, &s.Name, &s.Points, &s.Won, &s.Lost, &s.Drawn, &s.Tries, &s.Game}
}

// FindRanking returns a page of a leaderboard. Ties are in the order of the players' ids.
func (s *Store) FindRanking(ctx context.Context, b league.Leaderboard, page, size int) (league.Ranking, error) {
	q, o := s.reader(ctx), orderings[b.By]
	var players int
	if err := q.query(`SELECT count(*) FROM totals WHERE`+o.listed(), leaderboardArgs(b)...).into(&players); err != nil || players == 0 {
		return league.Ranking{}, err
	}
	r := league.Ranking{Pages: (players + size - 1) / size}
	r.Page = min(page, r.Pages-1)
	skipped := r.Page * size

	// OFFSET skips rows one by one, so read from whichever end of the leaderboard is nearer.
	direction, rows, offset := o.forwards, size, skipped
	if after := players - skipped - size; after < skipped {
		direction, rows, offset = o.backwards, size+min(0, after), max(0, after)
	}
	var row league.Standing
	// "+ 0" rules out ordering by the column's index, which would read the whole leaderboard for one page.
	err := q.query(`SELECT`+standingColumns+`WHERE`+onLeaderboard+`AND player IN (
			SELECT player FROM totals WHERE`+o.listed()+`ORDER BY `+o.column+direction+limit(rows)+` OFFSET $4)
		ORDER BY `+o.column+` + 0`+o.forwards, leaderboardArgs(b, offset)...).
		each(func() { r.Rows = append(r.Rows, row) }, standingFields(&row)...)
	if err != nil || r.Rows == nil {
		return r, err
	}

	var ahead int
	if skipped > 0 {
		err = q.query(o.countAhead("$4"), leaderboardArgs(b, b.By.Key(r.Rows[0].Total))...).into(&ahead)
	}
	r.SetPlaces(b.By, skipped, ahead)
	return r, err
}

// FindLeaders returns the first places of each leaderboard by points, with everyone who shares them.
func (s *Store) FindLeaders(ctx context.Context, places int, boards ...league.Leaderboard) ([][]league.Standing, error) {
	q, o, leaders := s.reader(ctx), orderings[league.ByPoints], make([][]league.Standing, len(boards))
	var row league.Standing
	for i, b := range boards {
		q.query(`SELECT`+standingColumns+`WHERE points >= (
				SELECT min(points) FROM (SELECT points FROM totals WHERE`+o.listed()+`ORDER BY points DESC`+limit(places)+`) podium)
			AND`+o.listed()+`ORDER BY points`+o.forwards, leaderboardArgs(b)...).
			queueEach(func() { leaders[i] = append(leaders[i], row) }, standingFields(&row)...)
	}
	err := q.flush()
	for _, rows := range leaders {
		league.Ranking{Rows: rows}.SetPlaces(league.ByPoints, 0, 0)
	}
	return leaders, err
}

// FindStanding returns one player's row of a leaderboard, or ErrNotFound if they have no game in it.
// Its place is 0 if the leaderboard does not list them, for want of points.
func (s *Store) FindStanding(ctx context.Context, b league.Leaderboard, player domain.UserID) (row league.Standing, err error) {
	err = selectStanding(s.reader(ctx), b, player).into(placedFields(&row)...)
	return row, err
}

func selectStanding(q *querier, b league.Leaderboard, player domain.UserID) selection {
	o := orderings[b.By]
	value := "own." + o.column
	return q.query(`SELECT CASE WHEN `+value+` > 0 THEN 1 + (`+o.countAhead(value)+`) ELSE 0 END,`+
		standingColumns+`WHERE`+onLeaderboard+`AND player = $4`, leaderboardArgs(b, player)...)
}

func placedFields(s *league.Standing) []any { return append([]any{&s.Place}, standingFields(s)...) }
