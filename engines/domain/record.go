package domain

import (
	"time"

	"parlor/engines/calendar"
)

// Outcome is how a game went for one player. Its values are stored.
type Outcome uint8

// The outcomes of a game.
const (
	Won Outcome = iota + 1
	Lost
	Drawn
	// Unsolved is a shared game that nobody won. It shows in history and counts against nobody.
	Unsolved
	// Excused is a daily game that was Interrupted. It only keeps a streak from breaking.
	Excused
)

var outcomeNames = map[Outcome]string{Won: "won", Lost: "lost", Drawn: "drawn", Unsolved: "unsolved", Excused: "excused"}

// String names the outcome as /history takes it.
func (o Outcome) String() string {
	return outcomeNames[o]
}

// Score counts games by outcome.
type Score struct{ Won, Lost, Drawn int }

// Played counts them all.
func (s Score) Played() int { return s.Won + s.Lost + s.Drawn }

// Score counts one game with this outcome. Unsolved and Excused games count for nothing.
func (o Outcome) Score() Score {
	return [...]Score{Won: {Won: 1}, Lost: {Lost: 1}, Drawn: {Drawn: 1}, Unsolved: {}, Excused: {}}[o]
}

// Variant is a way to play a game. Most games have only the zero one.
// In a filter, an empty field matches any value.
type Variant struct{ Mode, Language string }

// Filters lists every filter that the variant matches.
func (v Variant) Filters() []Variant {
	if v == (Variant{}) {
		return []Variant{v}
	}
	return []Variant{{}, {Mode: v.Mode}, {Language: v.Language}, v}
}

// Result is one member's part in a Record.
type Result struct {
	Seat
	Outcome Outcome
	// Points are earned if the game is ranked.
	Points int
	// Quota, if set, takes the points away once it has been used league.RankedPerDay times.
	Quota *UsageKey
	Rival UserID
}

// Record is what a finished game leaves in history, statistics and rankings.
type Record struct {
	// League is replaced by the server's new one, if its results were reset during the game.
	League  LeagueID
	Variant Variant
	// Word is the answer of a word game, which has only one result.
	Word  string
	Tries int
	// Day is the day that the game counts for.
	Day   calendar.Day
	Ended time.Time
	// Begun is the request that made the first move, which orders a day's dailies. At 0 it is the game's own.
	Begun RequestID
	// HistoryOnly keeps the game out of the players' statistics.
	HistoryOnly bool
	// Results begin with the one that stands for the game in the server's history.
	Results []Result
}
