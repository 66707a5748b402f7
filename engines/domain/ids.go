// Package domain holds what games, commands and storage share: ids, games, results and settings.
package domain

// Discord's ids, kept apart so that one cannot be passed for another.
type (
	// UserID names a member, or a bot.
	UserID int64
	// ServerID names a server. A direct message is a server of its own: see DirectMessage.
	ServerID int64
	// ChannelID names a channel or a thread.
	ChannelID int64
	// RoleID names a role.
	RoleID int64
	// MessageID names a message.
	MessageID int64
	// RequestID names an interaction.
	RequestID int64
	// GameID is the id of the interaction that began the game, so one interaction cannot begin two.
	GameID int64
	// LeagueID names a server's results since their last reset.
	LeagueID int64
)

// Seats that no member fills.
const (
	// Nobody stands for a player who deleted their data.
	Nobody UserID = 0
	// Computer is the bot as an opponent.
	Computer UserID = -1
)

// IsMember reports whether the id is a person's.
func (u UserID) IsMember() bool { return u > 0 }

// DirectMessage returns the server that stands for a direct-message channel.
func DirectMessage(channel ChannelID) ServerID { return -ServerID(channel) }

// IsDirectMessage reports whether the server stands for a direct message.
func (s ServerID) IsDirectMessage() bool { return s < 0 }
