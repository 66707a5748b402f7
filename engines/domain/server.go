package domain

import (
	"cmp"
	"time"

	"parlor/engines/calendar"
)

// Server is the settings that every game in a server follows.
type Server struct {
	ID     ServerID
	League LeagueID
	// ChosenLanguage is a manager's choice, or "" to follow Discord.
	ChosenLanguage string
	// DiscordLanguage is what the server's Discord locale last called for. A direct message has its player's.
	DiscordLanguage string
	Calendar        calendar.Calendar
	// TodayCard is whether the bot posts one.
	TodayCard bool
	// Corrections are the words that it allows and blocks, oldest first.
	Corrections []Correction
}

// Language returns the language of the server's public messages.
func (s Server) Language() string { return cmp.Or(s.ChosenLanguage, s.DiscordLanguage) }

// A server's settings until it changes them.
const (
	DefaultLanguage = "en"
	DefaultZone     = "UTC"
	DefaultPostHour = 9
)

// ServerChange sets the settings that are not nil, and leaves the others as they are.
type ServerChange struct {
	// Language follows Discord when it points at "".
	Language *string
	Zone     *time.Location
	// PostChannel turns the daily post off when it points at 0.
	PostChannel *ChannelID
	PostHour    *int
	// PostRole pings nobody when it points at 0.
	PostRole  *RoleID
	TodayCard *bool
}

// DailyPost is where and when a server gets its daily post, and how far the latest one got.
type DailyPost struct {
	// Channel is 0 while the post is off.
	Channel ChannelID
	Hour    int
	// Role is whom the post pings, or 0.
	Role RoleID
	// Active is when the post last had news, or its channel was set.
	Active time.Time
	// Due is when to look at the post again.
	Due time.Time
	// Day is the latest day whose post was begun.
	Day calendar.Day
	// Begun is when that was, and zero once the post has been sent or given up.
	Begun time.Time
	// Refused is whether Discord refused it for good.
	Refused bool
}
