package calendar

import (
	"time"
	_ "time/tzdata" // the binary must not depend on the host's zone files
)

const (
	// Grace is how long after its day ends a daily game that was begun may still be finished.
	Grace = time.Hour
	// shortestDay is the least that a day lasts while the calendar catches up with a new zone.
	shortestDay = 12 * time.Hour
)

// Calendar follows a time zone. Across a change of zone no day is repeated, skipped or cut off:
// the day under way lasts at least as long as it would have, and then the calendar catches up.
type Calendar struct {
	Zone *time.Location
	// Held is the day on which the zone last changed. The two times are its start and end before the change.
	Held                Day
	HeldFrom, HeldUntil time.Time
}

// Today returns the day that now belongs to.
func (c Calendar) Today(now time.Time) Day {
	day := Date(now.In(c.Zone).Date())
	switch {
	case c.HeldUntil.IsZero():
		return day
	case now.Before(c.HeldFrom):
		// The clock may have been far ahead when the zone changed.
		return min(day, c.Held-1)
	case now.Before(c.HeldUntil):
		return c.Held
	}
	caughtUpTo := c.Held + 1 + Day(now.Sub(c.HeldUntil)/shortestDay)
	return max(c.Held, min(day, caughtUpTo))
}

// End returns the moment when the day gives way to the next.
func (c Calendar) End(day Day) time.Time {
	end := c.At(day+1, 0)
	switch {
	case c.HeldUntil.IsZero() || day < c.Held-1:
		return end
	case day == c.Held-1:
		return c.HeldFrom
	}
	if held := c.HeldUntil.Add(time.Duration(day-c.Held) * shortestDay); held.After(end) {
		return held
	}
	return end
}

// Close returns the moment after which nobody can play the day's daily game.
func (c Calendar) Close(day Day) time.Time { return c.End(day).Add(Grace) }

// At returns the first moment of the day at which clocks show the hour, or a later one.
func (c Calendar) At(day Day, hour int) time.Time {
	wall := day.utc().Add(time.Duration(hour) * time.Hour)
	// time.Date may pick either side of a clock change, so walk up to the hour from before it.
	year, month, date := wall.Date()
	at := time.Date(year, month, date, hour, 0, 0, 0, c.Zone).Add(-2 * time.Hour)
	for {
		_, offset := at.Zone()
		if at.Unix()+int64(offset) >= wall.Unix() {
			return at
		}
		at = at.Add(30 * time.Minute)
	}
}

// Move returns the calendar that follows another zone from now on.
func (c Calendar) Move(zone *time.Location, now time.Time) Calendar {
	today := c.Today(now)
	return Calendar{Zone: zone, Held: today, HeldFrom: c.End(today - 1), HeldUntil: c.End(today)}
}
