// Package setup is /setup: a server's settings, and the voiding of its results.
package setup

import (
	"context"

	"github.com/bwmarrin/discordgo"

	"parlor/commands"
	"parlor/commands/text"
	"parlor/engines/domain"
	"parlor/storage"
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

type command struct{ store *storage.Store }

// New returns the command.
func New(store *storage.Store) commands.Command {
	c := command{store}
	return commands.Command{
		Name: name, Description: "Set the server's daily post, time zone and language", ForManagers: true,
		Options: []*commands.OptionSpec{
			{
				Type: discordgo.ApplicationCommandOptionChannel, Name: "channel", Description: "Where to make the daily post",
				ChannelTypes: []discordgo.ChannelType{discordgo.ChannelTypeGuildText, discordgo.ChannelTypeGuildNews},
			},
			commands.SuggestedOption("timezone", "The time zone that days follow, such as Europe/Madrid (UTC)"),
			commands.TextOption("language", "The language of public messages: English or Catalan", text.Languages...),
			// Yesterday's word can be played until one o'clock.
			commands.IntOption("hour", "The hour of the daily post (9)", 1, 23),
		},
		Run: c.run, Suggest: suggestZones,
		Actions: map[string]commands.Handler{
			showAction: c.show,
			offAction: func(ctx context.Context, r *commands.Request) (commands.Reply, error) {
				return c.change(ctx, r, domain.ServerChange{PostChannel: new(domain.ChannelID(0))})
			},
			askVoidAction: askVoid, voidAction: c.void, askResetAction: askReset, resetAction: c.reset,
		},
	}
}

func (c command) run(ctx context.Context, r *commands.Request) (_ commands.Reply, err error) {
	if len(r.Options) == 0 {
		return c.show(ctx, r)
	}
	var change domain.ServerChange
	if r.Has("timezone") {
		if change.Zone, err = parseZone(r.Text("timezone")); err != nil {
			return commands.Reply{}, err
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

func (c command) change(ctx context.Context, r *commands.Request, change domain.ServerChange) (_ commands.Reply, err error) {
	if err := c.store.ChangeServer(ctx, r.Server, change, r.Now); err != nil {
		return commands.Reply{}, err
	}
	if r.Settings, err = c.store.FindServer(ctx, r.Server); err != nil {
		return commands.Reply{}, err
	}
	return c.show(ctx, r)
}
