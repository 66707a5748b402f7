package storage

import (
	"context"
	"errors"
	"slices"

	"parlor/engines/calendar"
	"parlor/engines/domain"
	"parlor/engines/league"
)

// FindDailyStreak returns a player's run of days with a win, as it stands on the puzzle's day.
// It is worked out from the results, since yesterday's game may be finished after today's.
func (s *Store) FindDailyStreak(ctx context.Context, d league.Daily, player domain.UserID) (league.Streak, error) {
	// The game is read before the results, so that if it is won meanwhile it cannot look lost.
	yesterdayOpen, err := isFound(s.FindActiveGame(ctx, d.On(d.Day-1).Attempt(player)))
	if err != nil {
		return league.Streak{}, err
	}
	var day calendar.Day
	var outcome domain.Outcome
	days := map[domain.Outcome][]calendar.Day{}
	err = s.reader(ctx).query(`
		SELECT outcome, day FROM results WHERE league = $1 AND kind = $2 AND variant = $3 AND day <= $4 AND player = $5
			AND outcome IN ($6, $7, $8) ORDER BY outcome, day`, dailyArgs(d, player, domain.Won, domain.Lost, domain.Excused)...).
		each(func() { days[outcome] = append(days[outcome], day) }, &outcome, &day)
	results := league.DailyResults{Won: days[domain.Won], Lost: days[domain.Lost], Excused: days[domain.Excused]}
	todayFinished := slices.Contains(results.Won, d.Day) || slices.Contains(results.Lost, d.Day)
	return results.PlayerStreak(d.Day, todayFinished, yesterdayOpen), err
}

func isFound(_ domain.GameID, err error) (bool, error) {
	if errors.Is(err, domain.ErrNotFound) {
		return false, nil
	}
	return err == nil, err
}

// FindServerStreak counts the days in a row, ending with the puzzle's, on which somebody solved it.
func (s *Store) FindServerStreak(ctx context.Context, d league.Daily) (int, error) {
	results, err := s.readDailyResults(ctx, `
		SELECT day FROM dailies WHERE server = $5 AND language = $6 AND day <= $4 AND EXISTS (
			SELECT 1 FROM results
			WHERE league = $1 AND kind = $2 AND variant = $3 AND outcome = $7 AND listed = TRUE AND results.day = dailies.day)`,
		dailyArgs(d, d.Server, d.Variant.Language))
	return results.StreakTo(d.Day).Current, err
}

// readDailyResults runs a query for days once for each outcome, which it passes after args.
func (s *Store) readDailyResults(ctx context.Context, query string, args []any) (league.DailyResults, error) {
	read := func(outcome domain.Outcome) ([]calendar.Day, error) {
		return column[calendar.Day](s.reader(ctx).query(query+` ORDER BY day`, append(args, outcome)...))
	}
	won, err := read(domain.Won)
	if err != nil {
		return league.DailyResults{}, err
	}
	excused, err := read(domain.Excused)
	return league.DailyResults{Won: won, Excused: excused}, err
}
