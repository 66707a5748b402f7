// Package league holds the rules of a server's rankings, statistics, streaks and history.
package league

import (
	"parlor/engines/calendar"
	"parlor/engines/domain"
)

// RankedPerDay is how many games under one Quota count in the rankings.
const RankedPerDay = 3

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

// Ranking is a page of a board, which lists the players who have points.
type Ranking struct {
	Rows []Standing
	// Page counts from 0, and is the last one if a later was asked for.
	Page, Pages int
}
