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
	// Asked first, so that a game that ends meanwhile is seen one way or the other.
	_, err := s.FindActiveGame(ctx, d.On(d.Day-1).Attempt(player))
	yesterdayOpen := err == nil
	if !yesterdayOpen && !errors.Is(err, domain.ErrNotFound) {
		return league.Streak{}, err
	}
	days, err := s.readDays(ctx, `
		SELECT day FROM results WHERE league = $1 AND kind = $2 AND variant = $3 AND day <= $4
			AND player = $5 AND outcome = $6`, dailyArgs(d, player))
	if err != nil {
		return league.Streak{}, err
	}
	if yesterdayOpen {
		days.excused = append(days.excused, d.Day-1)
	}
	streak := days.runTo(d.Day)
	if streak.Current > 0 {
		return streak, nil
	}
	// The run up to yesterday stands, unless today's game was lost.
	if _, err := s.FindDailyGame(ctx, d, player); !errors.Is(err, domain.ErrNotFound) {
		return streak, err
	}
	return days.runTo(d.Day - 1), nil
}

// FindServerStreak counts the days in a row, ending with the puzzle's, on which somebody solved it.
func (s *Store) FindServerStreak(ctx context.Context, d league.Daily) (int, error) {
	days, err := s.readDays(ctx, `
		SELECT day FROM dailies WHERE server = $5 AND language = $6 AND day <= $4 AND EXISTS (
			SELECT 1 FROM results
			WHERE league = $1 AND kind = $2 AND variant = $3 AND outcome = $7 AND listed = TRUE AND results.day = dailies.day)`,
		dailyArgs(d, d.Server, d.Variant.Language))
	return days.runTo(d.Day).Current, err
}

// streakDays are the days that add to a streak, and those that only keep it from breaking.
type streakDays struct{ won, excused []calendar.Day }

// readDays runs a query whose last argument, after args, is an outcome.
func (s *Store) readDays(ctx context.Context, query string, args []any) (days streakDays, err error) {
	read := func(outcome domain.Outcome) ([]calendar.Day, error) {
		return column[calendar.Day](s.reader(ctx).query(query+` ORDER BY day`, append(args, outcome)...))
	}
	if days.won, err = read(domain.Won); err != nil {
		return days, err
	}
	days.excused, err = read(domain.Excused)
	return days, err
}

// runTo measures runs of wins. The last is current if it reaches the given day.
func (d streakDays) runTo(end calendar.Day) (streak league.Streak) {
	var last calendar.Day
	for _, day := range d.won {
		if !d.excusedAfter(last, day-1) {
			streak.Current = 0
		}
		streak.Current++
		streak.Best, last = max(streak.Best, streak.Current), day
	}
	if !d.excusedAfter(last, end) {
		streak.Current = 0
	}
	return streak
}

// excusedAfter reports whether every day after one, up to and including another, is excused.
func (d streakDays) excusedAfter(day, upTo calendar.Day) bool {
	for day < upTo && slices.Contains(d.excused, day+1) {
		day++
	}
	return day >= upTo
}
