// Package commands turns what a player does into what they see next. It knows neither the gateway
// nor the terminal: both hand it a Request and deliver its Reply.
package commands

import (
	"cmp"
	"context"
	"strconv"
	"time"

	"github.com/bwmarrin/discordgo"

	"parlor/engines/calendar"
	"parlor/engines/domain"
)

// RequestType says what the player did.
type RequestType uint8

// The types of request, as Discord has them.
const (
	// SlashCommand is a typed command.
	SlashCommand RequestType = iota + 1
	// Component is a button pressed, or a pick from a menu.
	Component
	// ModalSubmit is a modal sent.
	ModalSubmit
	// Autocomplete asks for suggestions for an option.
	Autocomplete
)

// Member is a person or a bot, with the name that the server shows.
type Member struct {
	ID   domain.UserID
	Name string
	Bot  bool
}

// Channel is a place to play or post in.
type Channel struct {
	ID     domain.ChannelID
	Thread bool
	// BotPermissions is nil where Discord did not say what the bot may do there.
	BotPermissions *int64
}

// Role is one of a server's roles. That of @everyone has the server's id.
type Role struct {
	ID domain.RoleID
	// Mentionable is whether pinging it takes no permission.
	Mentionable bool
}

// Option is an option of a slash command, not yet checked against the command's definition.
type Option struct {
	Type discordgo.ApplicationCommandOptionType
	// Text is the value of a string, integer or boolean option: "crane", "500", "true".
	Text    string
	Member  Member
	Channel Channel
	Role    Role
}

// Source is the message whose control was used.
type Source struct {
	ID      domain.MessageID
	Private bool
	// HasControl is whether the message still showed that control when Discord sent the click.
	HasControl bool
}

// Scope is the server and the moment that a request, or a piece of background work, is about.
type Scope struct {
	Server domain.Server
	Now    time.Time
}

// Today returns the server's day.
func (s Scope) Today() calendar.Day { return s.Server.Calendar.Today(s.Now) }

// Request is one thing that a player did.
type Request struct {
	ID       domain.RequestID
	Type     RequestType
	ServerID domain.ServerID
	Channel  Channel
	Member   Member
	// Manager is whether the member has Manage Server.
	Manager bool
	// Muted is whether the member may not send messages in the channel. Their replies are private.
	Muted bool
	// Bot is this bot's own user.
	Bot domain.UserID
	// InviteLink is set only in a server that has the commands without the bot, and so can get no posts.
	InviteLink string
	// Locale is that of the member's Discord client, as in "pt-BR". Either locale is "" where there is none.
	Locale, ServerLocale string

	// Name is the command's name, or the id of the control or modal.
	Name    string
	Options map[string]Option
	// Input is a menu's pick, a modal's text, or what is typed so far in the option to complete.
	Input string
	// Picked is the pick from a menu of members, channels or roles.
	Picked Option
	// OptionalInput is a modal's second input.
	OptionalInput string
	// Source is zero for a command.
	Source Source

	// The router fills in the rest.

	Scope
	// Args are the parts of a control's id after its command and action.
	Args Args
	// Settings are the member's own.
	Settings domain.Settings

	send Send
	// sent is set by the first reply, and sendErr if the last was not delivered.
	sent    bool
	sendErr error
	// nextMode is 0 until the request has been deferred.
	nextMode Mode
}

// Reply sends the request's reply, and returns when Discord has it or has refused it.
func (r *Request) Reply(reply Reply) error {
	_, err := r.ReplyWithID(reply)
	return err
}

// ReplyWithID is Reply, and returns the new message's id if the reply NeedsID.
func (r *Request) ReplyWithID(reply Reply) (id domain.MessageID, err error) {
	if reply.Mode == Public && r.Muted {
		reply.Mode = Ephemeral
	}
	reply.Mode = cmp.Or(r.nextMode, reply.Mode)
	r.sent = true
	id, r.sendErr = r.send(reply)
	if r.sendErr == nil {
		switch reply.Mode {
		case Deferred:
			r.nextMode = Completion
		case Completion:
			r.nextMode = FollowUp
		default:
		}
	}
	return id, r.sendErr
}

// Defer shows the asker a placeholder, and then runs a handler that has minutes rather than seconds.
// Its replies are private: the first replaces the placeholder, and any others follow it.
func (r *Request) Defer(ctx context.Context, handler Handler) error {
	if err := r.Reply(Reply{Mode: Deferred}); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), deferredTimeout)
	defer cancel()
	return handler(ctx, r)
}

// Has reports whether an option was given.
func (r *Request) Has(option string) bool {
	_, given := r.Options[option]
	return given
}

// Text returns an option's value, or "" if it was not given.
func (r *Request) Text(option string) string { return r.Options[option].Text }

// Int returns an integer option that has bounds or choices, and so has been checked.
func (r *Request) Int(option string, otherwise int) int {
	if n, err := strconv.Atoi(r.Text(option)); err == nil {
		return n
	}
	return otherwise
}

// Bool returns a boolean option.
func (r *Request) Bool(option string, otherwise bool) bool {
	if r.Has(option) {
		return r.Text(option) == "true"
	}
	return otherwise
}
