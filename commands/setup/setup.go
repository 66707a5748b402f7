// Package setup is /setup: a server's settings, the voiding of its results, and the cards that welcome it.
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
	channelAction  = "channel"
	offAction      = "off"
	hourAction     = "hour"
	roleAction     = "role"
	languageAction = "language"
	todayAction    = "today"

	zonesAction   = "zones"
	askZoneAction = "place"
	zoneAction    = "zone"

	moreAction     = "more"
	wordsAction    = "words"
	askWordAction  = "type"
	wordAction     = "word"
	undoWordAction = "undo"

	resultsAction  = "results"
	askNameAction  = "name"
	askVoidAction  = "pick"
	voidAction     = "void"
	askResetAction = "ask"
	resetAction    = "reset"

	// Yesterday's word can be played until one o'clock.
	firstHour, lastHour = 1, 23
	// mostChoices is Discord's limit for a menu, and for suggestions.
	mostChoices = 25
)

// Store is what the command reads and writes.
type Store interface {
	FindServer(context.Context, domain.ServerID) (domain.Server, error)
	ChangeServer(context.Context, domain.ServerID, domain.ServerChange, time.Time) error
	ChangeCorrections(context.Context, domain.ServerID, func([]domain.Correction) ([]domain.Correction, error)) error
	FindPost(context.Context, domain.ServerID) (domain.DailyPost, error)
	UpdateCard(context.Context, domain.CardUpdate) error
	FindMemberName(context.Context, domain.LeagueID, domain.UserID) (string, error)
	ListPlayers(ctx context.Context, league domain.LeagueID, most int) ([]domain.Seat, error)
	ListPlayersLike(ctx context.Context, league domain.LeagueID, search string) ([]domain.Seat, error)
	VoidPlayer(context.Context, domain.ServerID, domain.UserID) (unfinished bool, err error)
	ResetLeague(ctx context.Context, server domain.ServerID, old domain.LeagueID, request domain.RequestID) error
}

var (
	postChannelTypes = []discordgo.ChannelType{discordgo.ChannelTypeGuildText, discordgo.ChannelTypeGuildNews}
	hourOption       = commands.IntOption("hour", aboutHour, firstHour, lastHour)
)

type command struct{ store Store }

// New returns the command.
func New(store Store) commands.Command {
	c := command{store}
	languageOption := commands.TextOption("language", aboutLanguage, append(text.Languages(), followDiscord)...)
	return commands.Command{
		Name: name, Description: aboutCommand, ForManagers: true,
		Options: []*commands.OptionSpec{
			{
				Type: discordgo.ApplicationCommandOptionChannel, Name: "channel", Description: aboutChannel,
				ChannelTypes: postChannelTypes,
			},
			commands.SuggestedOption("timezone", aboutTimezone),
			languageOption, hourOption,
			{Type: discordgo.ApplicationCommandOptionRole, Name: "role", Description: aboutRole},
			commands.BoolOption("today", aboutToday),
			commands.TextOption[string](allowOption, aboutAllow),
			commands.TextOption[string](blockOption, aboutBlock),
		},
		Run: c.run, Autocomplete: suggestZones,
		Actions: map[string]commands.Handler{
			showAction: c.show, channelAction: c.pickChannel, offAction: c.turnPostOff, roleAction: c.pickRole,
			hourAction: c.pick(hourOption), languageAction: c.pick(languageOption), todayAction: c.switchTodayCard,
			zonesAction: showZones, askZoneAction: askZone, zoneAction: c.findZone,
			moreAction: showMore, wordsAction: c.showWords, askWordAction: askWord, wordAction: c.submitWord, undoWordAction: c.undoWord,
			resultsAction: c.showResults, askNameAction: askName,
			askVoidAction: c.askVoid, voidAction: c.void, askResetAction: askReset, resetAction: c.reset,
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
	if err := c.correct(ctx, r); err != nil {
		return err
	}
	if onlyCorrects(r) {
		return c.showWords(ctx, r)
	}
	if r.Has("channel") {
		change.PostChannel = new(r.Options["channel"].Channel.ID)
	}
	if r.Has("language") {
		change.Language = new(chosenLanguage(r.Text("language")))
	}
	if r.Has("hour") {
		change.PostHour = new(r.Int("hour", 0))
	}
	if r.Has("role") {
		change.PostRole = new(r.Options["role"].Role.ID)
	}
	if r.Has("today") {
		change.TodayCard = new(r.Bool("today", true))
	}
	return c.change(ctx, r, change)
}

func (c command) change(ctx context.Context, r *commands.Request, change domain.ServerChange) (err error) {
	if err := c.store.ChangeServer(ctx, r.Server.ID, change, r.Now); err != nil {
		return err
	}
	if channel := change.PostChannel; channel != nil && *channel != 0 {
		if err := c.store.UpdateCard(ctx, playCard(r.Scope, *channel)); err != nil {
			return err
		}
	}
	r.Server, err = c.store.FindServer(ctx, r.ServerID)
	if err != nil {
		return err
	}
	return c.show(ctx, r)
}
