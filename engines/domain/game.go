package domain

import "time"

// Ending is how a game ended. Its values are stored.
type Ending uint8

// The ways in which a game ends.
const (
	// Unfinished is a game that has not ended.
	Unfinished Ending = iota
	// PlayedOut is the end by the game's own rules.
	PlayedOut
	// GivenUp is a player's resignation.
	GivenUp
	// TimedOut is a game abandoned once it was under way.
	TimedOut
	// Lapsed is a game that ran out of time before it got under way.
	Lapsed
	// Declined is a challenge that the opponent turned down.
	Declined
	// Withdrawn is a challenge that the challenger took back.
	Withdrawn
	// Interrupted is a game that was under way and ran out of time during an outage. Nobody loses it.
	Interrupted
	// Stopped is a game that a manager ended. It has no result.
	Stopped
)

// Header is all of a game but the state that its rules keep.
type Header struct {
	ID      GameID
	Kind    string
	Server  ServerID
	Channel ChannelID
	// Shared games are open to the whole channel.
	Shared bool
	// Message is the newest public copy of the board, if that is known.
	Message MessageID
	// Revision counts the game's writes. A write succeeds only if it follows the stored revision.
	Revision int64
	// Deadline is when an open game expires, or when a finished one without results is deleted.
	Deadline time.Time
	Ending   Ending
	// Ranked games count in the rankings.
	Ranked bool
	// Seats are only ever added. The first is the starter's.
	Seats []Seat
}

// Seat is a player in a game.
type Seat struct {
	Player UserID
	Name   string
}

// Over reports whether the game has ended.
func (h Header) Over() bool { return h.Ending != Unfinished }

// StoredGame is a game as it is stored.
type StoredGame struct {
	Header
	State []byte
	// Unreadable is whether a stored value is not of its column's type. Only the ID is then sure.
	Unreadable bool
}

// SeatedGame is a game as it concerns the player in one of its seats.
type SeatedGame struct {
	ID   GameID
	Kind string
	// Server is 0 for a direct message.
	Server  ServerID
	Channel ChannelID
	Name    string
	// Seat is the number by which the state refers to the player.
	Seat int
	Open bool
	// Outcome and Ended are zero unless the player has a result.
	Outcome Outcome
	Ended   time.Time
	// State is nil for a game that ended off the record. An open game's has secrets in it.
	State []byte
}

// FurthestDue is further ahead than any deadline or post is set. One beyond it came from a wrong
// clock, and counts as due.
const FurthestDue = 5 * 24 * time.Hour

// DueGame is a game whose deadline may have passed.
type DueGame struct {
	ID     GameID
	Kind   string
	Server ServerID
	// Due is when it fell due, which orders the list.
	Due time.Time
}
