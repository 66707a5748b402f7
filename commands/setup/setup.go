// Package setup is /setup: a server's settings, and the voiding of its results.
package setup

import (
	"context"
	"time"

	"github.com/bwmarrin/discordgo"

	"parlor/commands"
	"parlor/commands/text"
	"parlor/engines/domain"
)

const (
	name = "setup"

	showAction     = "show"
	offAction      = "off"
	askVoidAction  = "pick"
	voidAction     = "void"
	askResetAction = "ask"
	resetAction    = "reset"
)

// Store is what the command reads and writes.
type Store interface {
	FindServer(context.Context, domain.ServerID) (domain.Server, error)
	ChangeServer(context.Context, domain.ServerID, domain.ServerChange, time.Time) error
	FindPost(context.Context, domain.ServerID) (domain.DailyPost, error)
	VoidPlayer(context.Context, domain.ServerID, domain.UserID) (unfinished bool, err error)
	ResetLeague(ctx context.Context, server domain.ServerID, old domain.LeagueID, request domain.RequestID) error
}

type command struct{ store Store }

// New returns the command.
func New(store Store) commands.Command {
	c := command{store}
	return commands.Command{
		Name: name, Description: "Set the server's daily post, time zone and language", ForManagers: true,
		Options: []*commands.OptionSpec{
			{
				Type: discordgo.ApplicationCommandOptionChannel, Name: "channel", Description: "Where to make the daily post",
				ChannelTypes: []discordgo.ChannelType{discordgo.ChannelTypeGuildText, discordgo.ChannelTypeGuildNews},
			},
			commands.SuggestedOption("timezone", "The time zone that days follow, such as Europe/Madrid (UTC)"),
			commands.TextOption("language", "The language of public messages", text.Languages()...),
			// Yesterday's word can be played until one o'clock.
			commands.IntOption("hour", "The hour of the daily post (9)", 1, 23),
		},
		Run: c.run, Autocomplete: suggestZones,
		Actions: map[string]commands.Handler{
			showAction: c.show,
			offAction: func(ctx context.Context, r *commands.Request) error {
				return c.change(ctx, r, domain.ServerChange{PostChannel: new(domain.ChannelID(0))})
			},
			askVoidAction: askVoid, voidAction: c.void, askResetAction: askReset, resetAction: c.reset,
		},
	}
}

func (c command) run(ctx context.Context, r *commands.Request) (err error) {
	if len(r.Options) == 0 {
		return c.show(ctx, r)
	}
	var change domain.ServerChange
	if r.Has("timezone") {
		change.Zone, err = parseZone(r.Text("timezone"))
		if err != nil {
			return err
		}
	}
	if r.Has("channel") {
		change.PostChannel = new(r.Options["channel"].Channel.ID)
	}
	if r.Has("language") {
		change.Language = new(r.Text("language"))
	}
	if r.Has("hour") {
		change.PostHour = new(r.Int("hour", 0))
	}
	return c.change(ctx, r, change)
}

func (c command) change(ctx context.Context, r *commands.Request, change domain.ServerChange) (err error) {
	if err := c.store.ChangeServer(ctx, r.Server.ID, change, r.Now); err != nil {
		return err
	}
	r.Server, err = c.store.FindServer(ctx, r.ServerID)
	if err != nil {
		return err
	}
	return c.show(ctx, r)
}
