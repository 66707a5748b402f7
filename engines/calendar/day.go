// Package calendar says which day it is for a server, and when that day ends.
package calendar

import "time"

const secondsPerDay = 24 * 60 * 60

// Day is a date, counted from 1 January 1970.
type Day int

// Date returns the day with the given date. Like time.Date, it normalises values out of range.
func Date(year int, month time.Month, day int) Day {
	return Day(time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix() / secondsPerDay)
}

func (d Day) utc() time.Time { return time.Unix(int64(d)*secondsPerDay, 0).UTC() }

// String gives the date as 2027-01-31.
func (d Day) String() string { return d.utc().Format(time.DateOnly) }

// Weekday returns the day of the week.
func (d Day) Weekday() time.Weekday { return d.utc().Weekday() }

// Span is a run of days, both ends included.
type Span struct{ First, Last Day }

// Always holds every day.
var Always = Span{0, 1<<20 - 1}

// Alone returns the span of just this day.
func (d Day) Alone() Span { return Span{d, d} }

// Week returns the day's week, Monday to Sunday.
func (d Day) Week() Span {
	monday := d - Day(d.Weekday()+6)%7
	return Span{monday, monday + 6}
}

// Month returns the day's month.
func (d Day) Month() Span {
	year, month, _ := d.utc().Date()
	return Span{Date(year, month, 1), Date(year, month+1, 0)}
}
