package discord

import (
	"strconv"

	"github.com/bwmarrin/discordgo"

	"parlor/commands"
)

func decimal[N ~int64](n N) string { return strconv.FormatInt(int64(n), 10) }

// messageBody is always the whole message. Its lists are never nil, because Discord reads null as
// "leave it" for some and "clear it" for others.
type messageBody struct {
	Content         string                    `json:"content"`
	Embeds          []*discordgo.MessageEmbed `json:"embeds"`
	Components      []rowBody                 `json:"components"`
	Attachments     []attachmentBody          `json:"attachments"`
	AllowedMentions mentionsBody              `json:"allowed_mentions"`
	Flags           discordgo.MessageFlags    `json:"flags,omitempty"`
	Nonce           string                    `json:"nonce,omitempty"`
	EnforceNonce    bool                      `json:"enforce_nonce,omitempty"`
}

type rowBody struct {
	Type       discordgo.ComponentType `json:"type"`
	Components []commands.Control      `json:"components"`
}

type attachmentBody struct {
	ID       string `json:"id"`
	Filename string `json:"filename"`
}

type mentionsBody struct {
	Parse []string `json:"parse"`
	Users []string `json:"users,omitempty"`
	Roles []string `json:"roles,omitempty"`
}

func newMentionsBody(m commands.Message) mentionsBody {
	body := mentionsBody{Parse: []string{}}
	for _, member := range m.Ping {
		body.Users = append(body.Users, decimal(member))
	}
	switch {
	case m.PingRole == 0:
	case m.Content == "@everyone":
		// Discord does not count it among the roles.
		body.Parse = []string{"everyone"}
	default:
		body.Roles = []string{decimal(m.PingRole)}
	}
	return body
}

func newMessageBody(m commands.Message) *messageBody {
	body := &messageBody{
		Content: m.Content, Embeds: []*discordgo.MessageEmbed{}, Attachments: []attachmentBody{},
		Components: make([]rowBody, 0, len(m.Rows)), AllowedMentions: newMentionsBody(m),
	}
	if m.Embed != nil {
		body.Embeds = append(body.Embeds, m.Embed)
	}
	for _, row := range m.Rows {
		if len(row) > 0 {
			body.Components = append(body.Components, rowBody{discordgo.ActionsRowComponent, row})
		}
	}
	if m.File != nil {
		body.Attachments = append(body.Attachments, attachmentBody{"0", m.File.Name})
	}
	return body
}

type choicesBody struct {
	Choices []commands.Suggestion `json:"choices"`
}

type flagsBody struct {
	Flags discordgo.MessageFlags `json:"flags"`
}

type callbackBody struct {
	Type discordgo.InteractionResponseType `json:"type"`
	Data any                               `json:"data"`
}

func newCallbackBody(reply commands.Reply) callbackBody {
	switch reply.Mode {
	case commands.ShowModal:
		return callbackBody{discordgo.InteractionResponseModal, newModalBody(reply.Modal)}
	case commands.ShowSuggestions:
		choices := append([]commands.Suggestion{}, reply.Suggestions...)
		return callbackBody{discordgo.InteractionApplicationCommandAutocompleteResult, choicesBody{choices}}
	case commands.Deferred:
		return callbackBody{discordgo.InteractionResponseDeferredChannelMessageWithSource, flagsBody{discordgo.MessageFlagsEphemeral}}
	case commands.Update:
		return callbackBody{discordgo.InteractionResponseUpdateMessage, newMessageBody(reply.Message)}
	}
	message := newMessageBody(reply.Message)
	if reply.Mode != commands.Public {
		message.Flags = discordgo.MessageFlagsEphemeral
	}
	return callbackBody{discordgo.InteractionResponseChannelMessageWithSource, message}
}
