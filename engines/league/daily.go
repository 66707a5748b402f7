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

// Attempt names a player's one try at the puzzle: its hold while it is open, and its claim.
func (d Daily) Attempt(player domain.UserID) string {
	return fmt.Sprintf("%s daily %d %s %d %d", d.Kind, d.Server, d.Variant.Language, d.Day, player)
}

// PickWord picks a word that is not among those used, the latest last. If they have used the list up,
// it picks from all of it and says so, and a new round of the list begins.
type PickWord func(used []string) (word string, usedUp bool)

// Finisher is a player who finished a puzzle.
type Finisher struct {
	Player  domain.UserID
	Name    string
	Outcome domain.Outcome
	Tries   int
}
