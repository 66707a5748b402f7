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

// boardTotals are a player's totals, by leaderboardKey.
type boardTotals map[string]league.Totals

// readTotals queues a read of the totals that counting a record needs. They are written back
// whole, so the caller must hold lockTotals.
func readTotals(q *querier, r *domain.Record, g *domain.StoredGame, player domain.UserID) boardTotals {
	boards := boardTotals{}
	var periods, names []any
	for _, span := range league.SpansRead(r.Day) {
		periods = append(periods, periodKey(span))
	}
	for _, filter := range league.Boards(r.Variant) {
		key := leaderboardKey(g.Kind, filter)
		boards[key], names = league.Totals{}, append(names, key)
	}
	args := arguments{g.Server, player}
	query := `SELECT board, period, points, won, lost, drawn, tries, game FROM totals
		WHERE league = (SELECT league FROM servers WHERE id = $1) AND player = $2
			AND period IN ` + args.list(periods...) + ` AND board IN ` + args.list(names...)
	var board string
	var period int64
	var t league.Total
	q.query(query, args...).queueEach(func() { boards[board][periodOf(period)] = t },
		&board, &period, &t.Points, &t.Won, &t.Lost, &t.Drawn, &t.Tries, &t.Game)
	return boards
}

// addTotals counts a game on each of its boards.
func addTotals(q *querier, r *domain.Record, g *domain.StoredGame, player domain.UserID, boards boardTotals, game league.Total) {
	main := leaderboardKey(g.Kind, league.Boards(r.Variant)[0])
	if _, playedToday := boards[main][r.Day.Alone()]; !playedToday {
		deleteOldTotals(q, r, player)
	}
	for _, totals := range boards {
		if r.Variant.Mode == league.DailyMode {
			totals.AddDaily(r.Day, cmp.Or(domain.GameID(r.Begun), g.ID), game)
		} else {
			totals.Add(r.Day, game)
		}
	}
	writeTotals(q, r, player, boards)
}

// writeTotals stores the totals of the periods in which a record counts.
func writeTotals(q *querier, r *domain.Record, player domain.UserID, boards boardTotals) {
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
	q.queue(`
		INSERT INTO totals (league, player, period, board, points, won, lost, drawn, tries, game, average)
		VALUES `+strings.Join(rows, ", ")+`
		ON CONFLICT (league, player, period, board) DO UPDATE SET points = excluded.points, won = excluded.won,
			lost = excluded.lost, drawn = excluded.drawn, tries = excluded.tries, game = excluded.game, average = excluded.average`, args...)
}

// deleteOldTotals deletes a player's totals for periods that no ranking shows any more. Their age is
// counted from the player's previous day of play, since this result's date could be wrong. That day
// is the latest earlier period whose first and last days, the two halves of a periodKey, are equal.
func deleteOldTotals(q *querier, r *domain.Record, player domain.UserID) {
	q.queue(`
		DELETE FROM totals WHERE league = $1 AND player = $2 AND period < (
			SELECT ((period >> 20) - $4) << 20 FROM totals
			WHERE league = $1 AND player = $2 AND period < $3 AND (period >> 20) = (period & 1048575)
			ORDER BY period DESC LIMIT 1)`, r.League, player, periodKey(r.Day.Alone()), league.LookbackDays)
}
