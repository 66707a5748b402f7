package discord

import (
	"bytes"
	"cmp"
	"encoding/json"
	"slices"
	"strconv"
	"time"

	"github.com/bwmarrin/discordgo"

	"parlor/commands"
	"parlor/storage"
)

// interaction is a request with what it takes to answer it.
type interaction struct {
	commands.Request
	token    string
	received time.Time
}

// number is an id or a set of permissions, which Discord writes as a string.
// What is not one reads as 0.
type number int64

func (n *number) UnmarshalJSON(data []byte) error {
	if parsed, err := strconv.ParseUint(string(bytes.Trim(data, `"`)), 10, 64); err == nil {
		*n = number(parsed)
	}
	return nil
}

func decimal[N ~int64](n N) string { return strconv.FormatInt(int64(n), 10) }

// interactionEvent is the little that Parlor reads of an interaction.
type interactionEvent struct {
	ID          number                    `json:"id"`
	Token       string                    `json:"token"`
	Type        discordgo.InteractionType `json:"type"`
	Server      number                    `json:"guild_id"`
	Channel     number                    `json:"channel_id"`
	Permissions *number                   `json:"app_permissions"`
	Member      memberData                `json:"member"`
	User        userData                  `json:"user"`
	Message     struct {
		ID         number                 `json:"id"`
		Flags      discordgo.MessageFlags `json:"flags"`
		Components []struct {
			Components []controlData `json:"components"`
		} `json:"components"`
	} `json:"message"`
	Data struct {
		Name     string       `json:"name"`
		Options  []optionData `json:"options"`
		Resolved resolvedData `json:"resolved"`
		CustomID string       `json:"custom_id"`
		Values   []string     `json:"values"`
		// A modal's input comes in a row's list, or as a label's only component.
		Components []struct {
			Components []inputData `json:"components"`
			Component  inputData   `json:"component"`
		} `json:"components"`
	} `json:"data"`
}

type controlData struct {
	ID string `json:"custom_id"`
}

type inputData struct {
	Value string `json:"value"`
}

type userData struct {
	ID         number `json:"id"`
	Username   string `json:"username"`
	GlobalName string `json:"global_name"`
	Bot        bool   `json:"bot"`
}

type memberData struct {
	User        userData `json:"user"`
	Nick        string   `json:"nick"`
	Permissions number   `json:"permissions"`
}

func (u userData) member(nick string) commands.Member {
	return commands.Member{ID: storage.UserID(u.ID), Name: cmp.Or(nick, u.GlobalName, u.Username), Bot: u.Bot}
}

// decode reads an interaction, or returns nil if it lacks what any answer needs. One that is
// otherwise malformed is left without a name, which the router refuses in private.
func decode(raw []byte) *interaction {
	var event interactionEvent
	err := json.Unmarshal(raw, &event)
	if event.ID <= 0 || event.Token == "" {
		return nil
	}
	in := &interaction{token: event.Token, Request: commands.Request{
		ID:      storage.RequestID(event.ID),
		Server:  storage.ServerID(event.Server),
		Channel: commands.Channel{ID: storage.ChannelID(event.Channel), BotPermissions: (*int64)(event.Permissions)},
		Member:  cmp.Or(event.Member.User, event.User).member(event.Member.Nick),
		Manager: event.Member.Permissions&(discordgo.PermissionManageServer|discordgo.PermissionAdministrator) != 0,
	}}
	if event.Server == 0 {
		in.Server = storage.DirectMessage(in.Channel.ID)
	}
	event.describe(&in.Request)
	if err != nil || event.Channel <= 0 || event.Server < 0 || !in.Member.ID.IsMember() {
		in.Name = ""
	}
	return in
}

// describe fills in what the player did.
func (e *interactionEvent) describe(r *commands.Request) {
	r.Kind = commands.Slash
	switch e.Type {
	case discordgo.InteractionApplicationCommandAutocomplete:
		r.Kind = commands.Suggest
		fallthrough
	case discordgo.InteractionApplicationCommand:
		r.Name = e.Data.Name
		r.Options, r.Input = readOptions(e.Data.Options, e.Data.Resolved)
	case discordgo.InteractionMessageComponent:
		r.Kind, r.Source = commands.Click, e.source()
		// An update could not answer a click that is on no message.
		if r.Source.ID > 0 {
			r.Name = e.Data.CustomID
		}
		r.Input = cmp.Or(e.Data.Values...)
	case discordgo.InteractionModalSubmit:
		r.Kind, r.Source, r.Name = commands.Submit, e.source(), e.Data.CustomID
		for _, holder := range e.Data.Components {
			r.Input = cmp.Or(r.Input, cmp.Or(holder.Components...).Value, holder.Component.Value)
		}
	}
}

func (e *interactionEvent) source() commands.Source {
	source := commands.Source{
		ID:      storage.MessageID(e.Message.ID),
		Private: e.Message.Flags&discordgo.MessageFlagsEphemeral != 0,
	}
	for _, row := range e.Message.Components {
		source.HasControl = source.HasControl || slices.Contains(row.Components, controlData{e.Data.CustomID})
	}
	return source
}
