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

// Attempt is what has become of a player's one try at a word.
type Attempt struct {
	// Begun is whether its usage key has been used, and Open whether a game has its active key.
	Begun, Open bool
	// Finished is the game in which the player won or lost a daily, or 0.
	Finished domain.GameID
}

// Summary is how a server did at a puzzle.
type Summary struct {
	Daily
	// Finishers are those who solved it and then those who did not, each in the order in which they finished.
	Finishers []Finisher
	// ServerDays are the days up to the puzzle's on which somebody won, or was excused.
	ServerDays DailyResults
	// Word and Milestones are set only in a recap.
	Word       string
	Milestones []Milestone
}

// Others is how a server's other players did at a puzzle.
type Others struct {
	WinsByTries map[int]int
	Lost        int
	// Games have the id, ending and state of the first to be finished. The player's own may be among them.
	Games []domain.StoredGame
}
