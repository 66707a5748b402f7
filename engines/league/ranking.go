// Package league holds the rules of a server's rankings, statistics, streaks and history.
package league

import (
	"parlor/engines/calendar"
	"parlor/engines/domain"
)

// RankedPerDay is how many games with the same Change.Quota count in the rankings.
const RankedPerDay = 3

// IsRanked reports whether a game is ranked, given which use of its quota it is, counting from 1.
func IsRanked(use int) bool { return use <= RankedPerDay }

// Spans lists the periods in whose rankings a day's game counts.
func Spans(day calendar.Day) [4]calendar.Span {
	return [...]calendar.Span{day.Alone(), day.Week(), day.Month(), calendar.Always}
}

// LookbackDays is how long after its last day a period's ranking may still be needed: at most from
// a Sunday back to the Monday of the week before.
const LookbackDays = 13

// Leaderboard names one ranking. Its span is all time, or a recent day, week or month.
type Leaderboard struct {
	League domain.LeagueID
	Kind   string
	Filter domain.Variant
	Span   calendar.Span
}

// Standing is a player's row in a ranking.
type Standing struct {
	// Place is shared by players with the same points.
	Place  int
	Player domain.UserID
	Name   string
	Points int
	domain.Score
	// Tries is the sum over the games won.
	Tries int
}

// Ranking is a page of a leaderboard, which lists the players who have points.
type Ranking struct {
	Rows []Standing
	// Page counts from 0, and is the last one if a later was asked for.
	Page, Pages int
}

// SetPlaces numbers a page's rows, so that players with the same points share a place. Skipped is
// how many rows the earlier pages have, and ahead how many of those have more points than the first here.
func (r Ranking) SetPlaces(skipped, ahead int) {
	for i := range r.Rows {
		if i > 0 && r.Rows[i].Points < r.Rows[i-1].Points {
			ahead = skipped + i
		}
		r.Rows[i].Place = ahead + 1
	}
}
