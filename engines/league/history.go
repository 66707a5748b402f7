package league

import (
	"cmp"
	"slices"
	"time"

	"parlor/engines/calendar"
	"parlor/engines/domain"
)

// Position is a finished game's place in history. Pages begin at one, and so cost the same at any depth.
type Position struct {
	Day calendar.Day
	// Ended is in Unix milliseconds.
	Ended int64
	Game  domain.GameID
}

// Compare orders positions from the oldest to the newest.
func (p Position) Compare(other Position) int {
	return cmp.Or(cmp.Compare(p.Day, other.Day), cmp.Compare(p.Ended, other.Ended), cmp.Compare(p.Game, other.Game))
}

// ResultRange is the results with one variant and one outcome, within a span of days.
// Each can be read in order from an index, and a Search merges several.
type ResultRange struct {
	Variant domain.Variant
	Outcome domain.Outcome
	Span    calendar.Span
	// Word narrows the range unless it is empty.
	Word string
	// Unlisted asks for the second result of games between members, where otherwise the one that
	// stands for each game is read. It has no effect on a search by player or word.
	Unlisted bool
}

// Search asks for a page of history.
type Search struct {
	League domain.LeagueID
	Kind   string
	Ranges []ResultRange
	// Player narrows the search unless it is Nobody.
	Player domain.UserID
	// From is the game at which the page begins, itself left out. Zero is the newest end.
	// Nothing is found if that game is no longer in history.
	From domain.GameID
	// Newer reads from there towards the present.
	Newer bool
	Limit int
}

// Bounds returns the positions between which a range is read, neither of them included. It takes
// the position of the From game, which is ignored if there is none.
func (s Search) Bounds(r ResultRange, from Position) (after, before Position) {
	after, before = Position{Day: r.Span.First}, Position{Day: r.Span.Last + 1}
	switch {
	case s.From == 0:
	case s.Newer && from.Compare(after) > 0:
		after = from
	case !s.Newer && from.Compare(before) < 0:
		before = from
	}
	return after, before
}

// Page sorts what was found in all the ranges, and returns the games nearest to From, nearest first.
func (s Search) Page(found []Position) []Position {
	slices.SortFunc(found, Position.Compare)
	if !s.Newer {
		slices.Reverse(found)
	}
	return found[:min(len(found), s.Limit)]
}

// NearbySearch asks for the games of one kind that a player's typed move in a channel could be meant for.
type NearbySearch struct {
	Server  domain.ServerID
	Kind    string
	Player  domain.UserID
	Channel domain.ChannelID
	// ChannelKey is the active key of the game that the channel shares.
	ChannelKey string
	// The channel's finished games are found if they ended after Since.
	Since time.Time
	// Latest is how many of the player's games to look at, and of the channel's.
	Latest int
}

// NearbyGames is what a NearbySearch finds. Each list has its newest game first.
type NearbyGames struct {
	// Own are the player's open games in the server, and Shared the channel's.
	Own, Shared, Latest []domain.StoredGame
}
