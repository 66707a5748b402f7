package storage

import (
	"cmp"
	"strconv"
	"strings"

	"parlor/engines/calendar"
	"parlor/engines/domain"
	"parlor/engines/league"
)

func leaderboardKey(kind string, filter domain.Variant) string {
	return kind + "/" + variantKey(filter)
}

// periodKey has a span's last day above the 20 bits of its first, so that old spans are one range of keys.
func periodKey(span calendar.Span) int64 { return int64(span.Last)<<20 | int64(span.First) }

func periodOf(key int64) calendar.Span {
	return calendar.Span{First: calendar.Day(key & (1<<20 - 1)), Last: calendar.Day(key >> 20)}
}

// arguments are those of a statement whose lists vary in length.
type arguments []any

// list adds values, and returns their placeholders in parentheses.
func (a *arguments) list(values ...any) string {
	placeholders := make([]string, len(values))
	for i, value := range values {
		*a = append(*a, value)
		placeholders[i] = "$" + strconv.Itoa(len(*a))
	}
	return "(" + strings.Join(placeholders, ", ") + ")"
}

// addTotals counts a game on each of its boards. It reads the player's totals and writes them back,
// so the caller must hold a lock that the player's other results of this kind wait for.
func addTotals(q querier, r *domain.Record, g *domain.StoredGame, player domain.UserID, game league.Total) error {
	var keys []string
	for _, board := range league.Boards(r.Variant) {
		keys = append(keys, leaderboardKey(g.Kind, board))
	}
	boards, err := readTotals(q, r, player, keys)
	if err != nil {
		return err
	}
	if _, playedToday := boards[keys[0]][r.Day.Alone()]; !playedToday {
		if err := deleteOldTotals(q, r, player); err != nil {
			return err
		}
	}
	for _, totals := range boards {
		if r.Variant.Mode == league.DailyMode {
			totals.AddDaily(r.Day, cmp.Or(domain.GameID(r.Begun), g.ID), game)
		} else {
			totals.Add(r.Day, game)
		}
	}
	return writeTotals(q, r, player, boards)
}

// readTotals returns, by board, the totals that counting a record needs.
func readTotals(q querier, r *domain.Record, player domain.UserID, keys []string) (map[string]league.Totals, error) {
	boards := map[string]league.Totals{}
	var periods, names []any
	for _, span := range league.SpansRead(r.Day) {
		periods = append(periods, periodKey(span))
	}
	for _, key := range keys {
		boards[key], names = league.Totals{}, append(names, key)
	}
	args := arguments{r.League, player}
	query := `SELECT board, period, points, won, lost, drawn, tries, game FROM totals
		WHERE league = $1 AND player = $2 AND period IN ` + args.list(periods...) + ` AND board IN ` + args.list(names...)
	var board string
	var period int64
	var t league.Total
	err := q.query(query, args...).each(func() { boards[board][periodOf(period)] = t },
		&board, &period, &t.Points, &t.Won, &t.Lost, &t.Drawn, &t.Tries, &t.Game)
	return boards, err
}

// writeTotals stores the totals of the periods in which a record counts.
func writeTotals(q querier, r *domain.Record, player domain.UserID, boards map[string]league.Totals) error {
	var args arguments
	var rows []string
	for board, totals := range boards {
		for _, span := range league.Spans(r.Day) {
			t, average := totals[span], int64(0)
			if r.Variant.Mode == league.DailyMode {
				average = t.AverageKey()
			}
			rows = append(rows, args.list(r.League, player, periodKey(span), board, t.Points, t.Won, t.Lost, t.Drawn, t.Tries, t.Game, average))
		}
	}
	return q.exec(`
		INSERT INTO totals (league, player, period, board, points, won, lost, drawn, tries, game, average)
		VALUES `+strings.Join(rows, ", ")+`
		ON CONFLICT (league, player, period, board) DO UPDATE SET points = excluded.points, won = excluded.won,
			lost = excluded.lost, drawn = excluded.drawn, tries = excluded.tries, game = excluded.game, average = excluded.average`, args...)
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
