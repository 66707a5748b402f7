package domain

import "time"

// CardID names a public message that the bot keeps up to date, such as a day's Today card.
type CardID struct {
	Server ServerID
	Kind   string
	// Number tells the cards of a kind apart.
	Number int64
}

// CardUpdate says that what a card shows may have changed. It adds the card if that is new.
type CardUpdate struct {
	CardID
	// Post has the card posted, in Channel unless its kind chooses another. Until then it is only kept.
	Post    bool
	Channel ChannelID
	// Message is set if the card has been posted as a reply, and Digest is then a hash of what it shows.
	Message MessageID
	Digest  int64
	// Expires is when to stop keeping the card up to date. It can only be brought forward.
	Expires time.Time
	// Also is an earlier game that the card of a new one tells of too.
	Also GameID
	// MakeDue has the sweeper look at the game whose id is the card's Number.
	MakeDue bool
}

// Card is a card that may have fallen behind.
type Card struct {
	CardID
	Channel ChannelID
	// Message is 0 until the card is posted, and Digest is a hash of what that shows.
	Message MessageID
	Digest  int64
	// Due is the earliest time for the next look at it.
	Due time.Time
	// Tries counts the looks that were begun since one last succeeded.
	Tries int
}
