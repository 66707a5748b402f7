package storage

import (
	"context"
	"slices"

	"parlor/engines/calendar"
	"parlor/engines/domain"
	"parlor/engines/league"
)

// FindDailyStreaks returns a player's run of days with a win at each puzzle, as it stands on the puzzle's day.
func (s *Store) FindDailyStreaks(ctx context.Context, player domain.UserID, puzzles ...league.Daily) ([]league.Streak, error) {
	q := s.reader(ctx)
	read := make([]func() league.Streak, len(puzzles))
	for i, d := range puzzles {
		read[i] = queueStreak(q, d, player)
	}
	if err := q.flush(); err != nil {
		return nil, err
	}
	streaks := make([]league.Streak, len(puzzles))
	for i, streak := range read {
		streaks[i] = streak()
	}
	return streaks, nil
}

// FindDailyProgress returns a player's streak at a puzzle, and their row of each leaderboard or else the zero one.
func (s *Store) FindDailyProgress(
	ctx context.Context, d league.Daily, player domain.UserID, boards ...league.Leaderboard,
) (league.Streak, []league.Standing, error) {
	q := s.reader(ctx)
	streak, rows := queueStreak(q, d, player), make([]league.Standing, len(boards))
	for i, b := range boards {
		selectStanding(q, b, player).queueInto(placedFields(&rows[i])...)
	}
	err := q.flush()
	return streak(), rows, err
}

// queueStreak returns a function that gives a player's streak after the next flush. It is worked
// out from the results, since yesterday's game may be finished after today's.
func queueStreak(q *querier, d league.Daily, player domain.UserID) func() league.Streak {
	// The game is read before the results, so that if it is won meanwhile it cannot look lost.
	var yesterdays domain.GameID
	q.query(activeGame, d.On(d.Day-1).Attempt(player)).queueInto(&yesterdays)
	var day calendar.Day
	var outcome domain.Outcome
	days := map[domain.Outcome][]calendar.Day{}
	q.query(`
		SELECT outcome, day FROM results WHERE league = $1 AND kind = $2 AND variant = $3 AND day <= $4 AND player = $5
			AND outcome IN ($6, $7, $8) ORDER BY outcome, day`, dailyArgs(d, player, domain.Won, domain.Lost, domain.Excused)...).
		queueEach(func() { days[outcome] = append(days[outcome], day) }, &outcome, &day)
	return func() league.Streak {
		results := league.DailyResults{Won: days[domain.Won], Lost: days[domain.Lost], Excused: days[domain.Excused]}
		todayFinished := slices.Contains(results.Won, d.Day) || slices.Contains(results.Lost, d.Day)
		return results.PlayerStreak(d.Day, todayFinished, yesterdays != 0)
	}
}

// queueServerDays reads the days, up to the puzzle's, on which somebody solved it or was excused.
func queueServerDays(q *querier, d league.Daily, into *league.DailyResults) {
	days := `
		SELECT day FROM dailies WHERE server = $5 AND language = $6 AND day <= $4 AND (
			SELECT 1 FROM results
			WHERE league = $1 AND kind = $2 AND variant = $3 AND outcome = ` + varying("$7") + `
				AND listed = TRUE AND results.day = dailies.day LIMIT 1) = 1
		ORDER BY day`
	queueColumn(q.query(days, dailyArgs(d, d.Server, d.Variant.Language, domain.Won)...), &into.Won)
	queueColumn(q.query(days, dailyArgs(d, d.Server, d.Variant.Language, domain.Excused)...), &into.Excused)
}
