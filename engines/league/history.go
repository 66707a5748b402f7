package league

import (
	"cmp"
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

// ResultRange is the results with one variant and one outcome, within a span of days.
// Each is one run of an index, and a search merges those that its filters allow.
type ResultRange struct {
	Variant domain.Variant
	Outcome domain.Outcome
	Span    calendar.Span
	// Word narrows the range unless it is empty.
	Word string
	// Unlisted is the second result of games between members, when no player is named.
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

// SharedSearch asks for the games that a channel has shared, and that ended a short while ago.
type SharedSearch struct {
	League   domain.LeagueID
	Kind     string
	Variants []domain.Variant
	Channel  domain.ChannelID
	// Only games that count for Today or the day before are found.
	Today calendar.Day
	Since time.Time
}

// Compare orders positions from the oldest to the newest.
func (p Position) Compare(other Position) int {
	return cmp.Or(cmp.Compare(p.Day, other.Day), cmp.Compare(p.Ended, other.Ended), cmp.Compare(p.Game, other.Game))
}
