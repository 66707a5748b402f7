package league

import (
	"slices"

	"parlor/engines/calendar"
)

// Streak counts wins in a row.
type Streak struct {
	Current, Best int
	// Ended is the length of a long daily streak that the player's latest result ended, or was the
	// first to come after. EndedBy is that result's day.
	Ended   int
	EndedBy calendar.Day
}

// DailyResults is how a player, or a whole server, has done at a daily puzzle up to some day.
type DailyResults struct {
	// Won and Lost are in ascending order. A streak's length needs only Won.
	Won, Lost []calendar.Day
	// Excused days neither add to a streak nor break it.
	Excused []calendar.Day
}

// StreakTo measures the runs of days with a win. The last is current only if it reaches end.
func (r DailyResults) StreakTo(end calendar.Day) Streak {
	var streak Streak
	var lastWin calendar.Day
	for _, day := range r.Won {
		if !r.allExcused(lastWin+1, day-1) {
			streak.Current = 0
		}
		streak.Current++
		streak.Best = max(streak.Best, streak.Current)
		lastWin = day
	}
	if !r.allExcused(lastWin+1, end) {
		streak.Current = 0
	}
	return streak
}

// PlayerStreak returns a player's streak as it stands during a day. A game that can still be won
// breaks nothing: today's until it is finished, and yesterday's while it is open.
func (r DailyResults) PlayerStreak(today calendar.Day, todayFinished, yesterdayOpen bool) Streak {
	r.Excused = slices.Clone(r.Excused)
	if !todayFinished {
		r.Excused = append(r.Excused, today)
	}
	if yesterdayOpen {
		r.Excused = append(r.Excused, today-1)
	}
	streak := r.StreakTo(today)
	streak.Ended, streak.EndedBy = r.endedStreak()
	return streak
}

// endedStreak returns the long streak that ran up to the result before the latest and no further,
// with the latest's day.
func (r DailyResults) endedStreak() (days int, by calendar.Day) {
	played := slices.Concat(r.Won, r.Lost)
	if len(played) < 2 {
		return 0, 0
	}
	slices.Sort(played)
	previous, latest := played[len(played)-2], played[len(played)-1]
	earlier, wonLatest := slices.BinarySearch(r.Won, latest)
	if wonLatest && r.allExcused(previous+1, latest-1) {
		return 0, 0
	}
	r.Won = r.Won[:earlier]
	if days = r.StreakTo(previous).Current; days < LongStreak {
		return 0, 0
	}
	return days, latest
}

// allExcused reports whether every day from first to last is excused, as it is if there are none.
func (r DailyResults) allExcused(first, last calendar.Day) bool {
	for day := first; day <= last; day++ {
		if !slices.Contains(r.Excused, day) {
			return false
		}
	}
	return true
}
