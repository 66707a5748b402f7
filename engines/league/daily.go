package league

import (
	"fmt"

	"parlor/engines/calendar"
	"parlor/engines/domain"
)

// Daily names one day's puzzle in one server and language.
type Daily struct {
	Server  domain.ServerID
	League  domain.LeagueID
	Kind    string
	Variant domain.Variant
	Day     calendar.Day
}

// On returns the same puzzle on another day.
func (d Daily) On(day calendar.Day) Daily {
	d.Day = day
	return d
}

// Attempt names a player's one try at the puzzle. It is the name of the ActiveKey while the game is
// open, and of the UsageKey that refuses a second try. Both are stored, so the format is fixed.
func (d Daily) Attempt(player domain.UserID) string {
	return fmt.Sprintf("%s daily %d %s %d %d", d.Kind, d.Server, d.Variant.Language, d.Day, player)
}

// PickWord picks a daily word that is not in used, which ends with the latest. If no such word is
// left, it picks from the whole list and reports usedUp, which begins a new round of the list.
type PickWord func(used []string) (word string, usedUp bool)

// Finisher is a player who finished a puzzle.
type Finisher struct {
	Player  domain.UserID
	Name    string
	Outcome domain.Outcome
	Tries   int
}
