package discord

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"
	"github.com/tidwall/gjson"

	"parlor/bot/discord/clock"
	"parlor/commands"
	"parlor/commands/text"
	"parlor/engines/domain"
)

// interaction is a request with what it takes to answer it.
type interaction struct {
	commands.Request
	token   string
	arrival clock.Arrival
}

// Parlor reads a few fields of a large event, so it picks them out and parses no more.

// numberIn reads an id, which Discord writes as a string. What is not one reads as 0.
func numberIn(value gjson.Result) int64 {
	n, err := strconv.ParseUint(value.Str, 10, 64)
	if err != nil {
		return 0
	}
	return int64(n)
}

// textIn copies a string out of the event, which a game would otherwise keep alive whole.
func textIn(value gjson.Result) string { return strings.Clone(value.Str) }

func memberIn(user, nick gjson.Result) commands.Member {
	return commands.Member{
		ID:   domain.UserID(numberIn(user.Get("id"))),
		Name: strings.Clone(text.FirstVisible(nick.Str, user.Get("global_name").Str, user.Get("username").Str)),
		Bot:  user.Get("bot").Bool(),
	}
}

func channelIn(described, botPermissions gjson.Result) commands.Channel {
	kind := discordgo.Channel{Type: discordgo.ChannelType(described.Get("type").Int())}
	channel := commands.Channel{ID: domain.ChannelID(numberIn(described.Get("id"))), Thread: kind.IsThread()}
	if botPermissions.Type == gjson.String {
		channel.BotPermissions = new(permissionsIn(botPermissions))
	}
	return channel
}

// interactionEvent is the parts of an interaction that are read.
type interactionEvent struct {
	id, token, kind, server, channel, channelID, permissions, member, user, message, data gjson.Result

	locale, serverLocale gjson.Result
}

func (e *interactionEvent) take(key, value gjson.Result) bool {
	switch key.Str {
	case "id":
		e.id = value
	case "token":
		e.token = value
	case "type":
		e.kind = value
	case "guild_id":
		e.server = value
	case "channel":
		e.channel = value
	case "channel_id":
		e.channelID = value
	case "app_permissions":
		e.permissions = value
	case "member":
		e.member, e.user = value, value.Get("user")
	case "user":
		e.user = value
	case "message":
		e.message = value
	case "data":
		e.data = value
	case "locale":
		e.locale = value
	case "guild_locale":
		e.serverLocale = value
	}
	return true
}

// decode reads an interaction, or returns nil if it lacks what any answer needs. One that is
// otherwise malformed is left without a name, which the router refuses in private.
func decode(event gjson.Result) *interaction {
	var e interactionEvent
	event.ForEach(e.take)
	in := &interaction{token: e.token.Str, Request: commands.Request{
		ID:           domain.RequestID(numberIn(e.id)),
		ServerID:     domain.ServerID(numberIn(e.server)),
		Channel:      channelIn(e.channel, e.permissions),
		Member:       memberIn(e.user, e.member.Get("nick")),
		Locale:       textIn(e.locale),
		ServerLocale: textIn(e.serverLocale),
	}}
	if in.ID <= 0 || in.token == "" {
		return nil
	}
	in.Channel.ID = cmp.Or(in.Channel.ID, domain.ChannelID(numberIn(e.channelID)))
	in.Manager, in.Muted = memberRights(e.member.Get("permissions"), in.Channel)
	e.describe(&in.Request)
	if in.Channel.ID <= 0 || in.ServerID < 0 || !in.Member.ID.IsMember() {
		in.Name = ""
	}
	if in.ServerID == 0 {
		in.ServerID = domain.DirectMessage(in.Channel.ID)
	}
	return in
}

// describe fills in what the player did.
func (e *interactionEvent) describe(r *commands.Request) {
	r.Type = commands.SlashCommand
	switch discordgo.InteractionType(e.kind.Num) {
	case discordgo.InteractionApplicationCommandAutocomplete:
		r.Type = commands.Autocomplete
		fallthrough
	case discordgo.InteractionApplicationCommand:
		r.Name = e.data.Get("name").Str
		r.Options, r.Input = readOptions(e.data)
	case discordgo.InteractionMessageComponent:
		r.Type, r.Name, r.Input = commands.Component, textIn(e.data.Get("custom_id")), textIn(e.data.Get("values.0"))
		r.Source, r.Picked = e.source(r.Name), readPick(e.data, r.Input)
		// An update could not answer a click that is on no message.
		if r.Source.ID <= 0 {
			r.Name = ""
		}
	case discordgo.InteractionModalSubmit:
		r.Type, r.Name = commands.ModalSubmit, textIn(e.data.Get("custom_id"))
		r.Source = e.source(r.Name)
		r.Input, r.OptionalInput = readInputs(e.data)
	}
}

func (e *interactionEvent) source(control string) commands.Source {
	source := commands.Source{
		ID:      domain.MessageID(numberIn(e.message.Get("id"))),
		Private: discordgo.MessageFlags(e.message.Get("flags").Int())&discordgo.MessageFlagsEphemeral != 0,
	}
	for _, row := range e.message.Get("components").ForEach {
		for _, shown := range row.Get("components").ForEach {
			if shown.Get("custom_id").Str == control {
				source.HasControl = true
				return source
			}
		}
	}
	return source
}
