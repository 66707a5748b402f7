package commands

import (
	"slices"

	"github.com/bwmarrin/discordgo"
)

// Row is up to five buttons, or one menu.
type Row []Control

// Control is a button or a menu, tagged as Discord takes it. discordgo's own components are
// encoded again at every level of nesting, which would be the largest cost of drawing a board.
type Control struct {
	Type     discordgo.ComponentType `json:"type"`
	ID       string                  `json:"custom_id,omitempty"`
	Disabled bool                    `json:"disabled,omitempty"`

	Label string                    `json:"label,omitempty"`
	Style discordgo.ButtonStyle     `json:"style,omitempty"`
	Emoji *discordgo.ComponentEmoji `json:"emoji,omitempty"`
	URL   string                    `json:"url,omitempty"`

	Placeholder  string                       `json:"placeholder,omitempty"`
	Options      []discordgo.SelectMenuOption `json:"options,omitempty"`
	ChannelTypes []discordgo.ChannelType      `json:"channel_types,omitempty"`
}

// buttonsPerRow is Discord's limit.
const buttonsPerRow = 5

// ButtonRows lays buttons out in as many rows as they need.
func ButtonRows(buttons ...Control) []Row {
	return slices.Collect(slices.Chunk(Row(buttons), buttonsPerRow))
}

// Button returns a grey button.
func Button(label, id string) Control {
	return Control{Type: discordgo.ButtonComponent, Style: discordgo.SecondaryButton, Label: label, ID: id}
}

// Link returns a button that opens a web page.
func Link(label, url string) Control {
	return Control{Type: discordgo.ButtonComponent, Style: discordgo.LinkButton, Label: label, URL: url}
}

// Menu returns a row that holds a menu with one pick.
func Menu(placeholder, id string, options []discordgo.SelectMenuOption) Row {
	return Row{{Type: discordgo.SelectMenuComponent, Placeholder: placeholder, ID: id, Options: options}}
}

// MemberMenu returns a row that holds a menu of the server's members. The pick is a member's id.
func MemberMenu(placeholder, id string) Row {
	return Row{{Type: discordgo.UserSelectMenuComponent, Placeholder: placeholder, ID: id}}
}

// ChannelMenu returns a row that holds a menu of the server's channels of some types. The pick is a channel's id.
func ChannelMenu(placeholder, id string, types []discordgo.ChannelType) Row {
	return Row{{Type: discordgo.ChannelSelectMenuComponent, Placeholder: placeholder, ID: id, ChannelTypes: types}}
}

// RoleMenu returns a row that holds a menu of the server's roles. The pick is a role's id.
func RoleMenu(placeholder, id string) Row {
	return Row{{Type: discordgo.RoleSelectMenuComponent, Placeholder: placeholder, ID: id}}
}

// Main makes a button the blue one: the thing to do next.
func (c Control) Main() Control { return c.styled(discordgo.PrimaryButton) }

// Green makes a button green.
func (c Control) Green() Control { return c.styled(discordgo.SuccessButton) }

// Red makes a button red.
func (c Control) Red() Control { return c.styled(discordgo.DangerButton) }

func (c Control) styled(style discordgo.ButtonStyle) Control {
	c.Style = style
	return c
}

// With puts a Unicode emoji before a button's label.
func (c Control) With(emoji string) Control {
	c.Emoji = &discordgo.ComponentEmoji{Name: emoji}
	return c
}

// DisabledIf greys a button out.
func (c Control) DisabledIf(disabled bool) Control {
	c.Disabled = disabled
	return c
}
