// Package league holds the rules of a server's rankings, statistics, streaks and history.
package league

import (
	"parlor/engines/calendar"
	"parlor/engines/domain"
)

// RankedPerDay is how many games with the same Change.Quota count in the rankings.
const RankedPerDay = 3

// Spans lists the periods in whose rankings a day's game counts.
func Spans(day calendar.Day) [4]calendar.Span {
	return [...]calendar.Span{day.Alone(), day.Week(), day.Month(), calendar.Always}
}

// LookbackDays is how long after its last day a period's ranking may still be needed: at most from
// a Sunday back to the Monday of the week before. It also keeps a month's for the next one's first days.
const LookbackDays = 13

// Order is what a ranking is ordered by.
type Order uint8

// The orders. Only dailies are ranked ByAverage.
const (
	ByPoints Order = iota
	ByAverage
)

// Key returns the number that places a total in this order. Players with the same one share a place.
func (o Order) Key(t Total) int64 {
	if o == ByAverage {
		return t.AverageKey()
	}
	return int64(t.Points)
}

// Leaderboard names one ranking. Its span is all time, or a recent day, week or month.
type Leaderboard struct {
	League domain.LeagueID
	Kind   string
	// Filter is one of the Boards of a variant.
	Filter domain.Variant
	Span   calendar.Span
	By     Order
}

// Standing is a player's row in a ranking.
type Standing struct {
	// Place is shared by players who tie.
	Place  int
	Player domain.UserID
	Name   string
	Total
}

// Ranking is a page of a leaderboard, which lists the players who have points or, by average, a game.
type Ranking struct {
	Rows []Standing
	// Page counts from 0, and is the last one if a later was asked for.
	Page, Pages int
}

// SetPlaces numbers a page's rows, so that players who tie share a place. Skipped is how many
// rows the earlier pages have, and ahead how many of those are better than the first here.
func (r Ranking) SetPlaces(by Order, skipped, ahead int) {
	for i := range r.Rows {
		if i > 0 && by.Key(r.Rows[i].Total) != by.Key(r.Rows[i-1].Total) {
			ahead = skipped + i
		}
		r.Rows[i].Place = ahead + 1
	}
}
