package discordtest

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"
)

// Message is a copy of a message as players saw it at one moment.
type Message struct {
	ID, Channel int64
	// VisibleTo is the one player who sees a private message, or 0.
	VisibleTo int64
	Content   string
	Embeds    []discordgo.MessageEmbed
	Rows      []Row
	Files     []File
	// Pings are those whom posting it notified: users' and roles' ids, "@everyone" and "@here".
	Pings []string

	// embeds and components are as the bot wrote them, and go back to it with a click.
	embeds, components json.RawMessage
}

// Row is an action row.
type Row struct {
	Type     int
	Controls []Control `json:"components"`
}

// Control is a button or a menu.
type Control struct {
	Type        discordgo.ComponentType
	ID          string `json:"custom_id"`
	Label       string
	Emoji       *discordgo.ComponentEmoji
	Style       int
	URL         string
	Disabled    bool
	Placeholder string
	Options     []discordgo.SelectMenuOption
}

// File is an attachment.
type File struct {
	Name, ContentType string
	Data              []byte
}

// Private reports whether only one player sees the message.
func (m Message) Private() bool { return m.VisibleTo != 0 }

// Text returns the content and every text of the embeds, a line each.
func (m Message) Text() string {
	return strings.Join(slices.DeleteFunc(append([]string{m.Content}, m.embedTexts()...), func(s string) bool { return s == "" }), "\n")
}

func (m Message) embedTexts() (texts []string) {
	for _, e := range m.Embeds {
		if e.Author != nil {
			texts = append(texts, e.Author.Name)
		}
		texts = append(texts, e.Title, e.Description)
		for _, field := range e.Fields {
			texts = append(texts, field.Name, field.Value)
		}
		if e.Footer != nil {
			texts = append(texts, e.Footer.Text)
		}
	}
	return texts
}

// Controls returns the buttons and menus, row by row.
func (m Message) Controls() (all []Control) {
	for _, row := range m.Rows {
		all = append(all, row.Controls...)
	}
	return all
}

// Control finds the first control with the given label, placeholder or id.
func (m Message) Control(name string) (Control, bool) {
	for _, c := range m.Controls() {
		if name != "" && (c.Label == name || c.Placeholder == name || c.ID == name) {
			return c, true
		}
	}
	return Control{}, false
}

// wire is the message as the API gives it.
func (m Message) wire() object {
	var flags discordgo.MessageFlags
	if m.Private() {
		flags = discordgo.MessageFlagsEphemeral
	}
	return object{
		"id": decimal(m.ID), "channel_id": decimal(m.Channel), "type": 20, "author": userObject(BotID), "flags": flags,
		"content": m.Content, "embeds": m.embeds, "components": m.components,
		"application_id": decimal(BotID), "webhook_id": decimal(BotID), "timestamp": "2024-01-01T00:00:00+00:00",
		"attachments": []any{}, "mentions": []any{}, "mention_roles": []any{},
	}
}
