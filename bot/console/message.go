package console

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/bwmarrin/discordgo"

	"parlor/commands"
	"parlor/storage"
)

const indent = "  "

var buttonStyles = map[discordgo.ButtonStyle]style{
	discordgo.PrimaryButton:   filled(231, 62),
	discordgo.SecondaryButton: filled(231, 240),
	discordgo.SuccessButton:   filled(231, 28),
	discordgo.DangerButton:    filled(231, 124),
	discordgo.LinkButton:      filled(117, 240),
}

// message renders a whole message, folded to the screen's width if it has one.
func (p page) message(m *message, width int) string {
	var out strings.Builder
	write := func(margin string, lines []string) {
		for _, line := range lines {
			for _, part := range wrap(strings.Split(line, " "), width-columns(margin)) {
				out.WriteString(strings.TrimRight(margin+part, " ") + "\n")
			}
		}
	}
	if channel := p.names.name(int64(m.channel)); channel != mainChannel {
		write(indent, []string{p.paint(faint, "In #"+channel+":")})
	}
	write(indent, p.markup(m.Content))
	if m.Embed != nil {
		write(p.paint(nearest(cmp.Or(m.Embed.Color, 0x808080)), "│")+" ", p.embed(m.Embed))
	}
	for _, line := range p.controls(m.Rows, width-len(indent)) {
		out.WriteString(indent + line + "\n")
	}
	if m.owner != storage.Nobody {
		write(indent, []string{p.paint(faint, "Only "+p.names.name(int64(m.owner))+" sees this.")})
	}
	return out.String() + "\n"
}

func (p page) embed(e *discordgo.MessageEmbed) (lines []string) {
	if e.Author != nil {
		lines = append(lines, tidy(e.Author.Name))
	}
	if e.Title != "" {
		lines = append(lines, p.markup("# "+e.Title)...)
	}
	lines = append(lines, p.markup(e.Description)...)
	for _, field := range e.Fields {
		lines = append(lines, "")
		if name := tidy(field.Name); name != "" {
			lines = append(lines, p.markup("# "+name)...)
		}
		lines = append(lines, p.markup(field.Value)...)
	}
	if e.Footer != nil {
		lines = append(lines, p.paint(faint, tidy(e.Footer.Text)))
	}
	return lines
}

// controls numbers the buttons, and apart from them the options of menus.
func (p page) controls(rows []commands.Row, width int) (lines []string) {
	buttons, options := 0, 0
	for _, row := range rows {
		var pieces []string
		for _, c := range row {
			if c.Type == discordgo.ButtonComponent {
				buttons++
				pieces = append(pieces, p.button(buttons, c))
				continue
			}
			lines = append(lines, p.paint(bold, tidy(c.Placeholder)))
			for _, o := range c.Options {
				options++
				line := p.paint(accent, fmt.Sprintf("pick %-2d", options)) + " " + face(o.Label, o.Emoji)
				if o.Description != "" {
					line += p.paint(faint, " · "+tidy(o.Description))
				}
				lines = append(lines, line)
			}
		}
		lines = append(lines, wrap(pieces, width)...)
	}
	return lines
}

func (p page) button(number int, c commands.Control) string {
	label := face(c.Label, c.Emoji)
	// As wide as an emoji at least, so that a grid of buttons lines up.
	label = fmt.Sprint(number, " ", label, strings.Repeat(" ", max(0, 2-columns(label))))
	switch {
	case !p.color && c.Disabled:
		return "(" + label + ")"
	case !p.color:
		return "[" + label + "]"
	case c.Disabled && c.Style == discordgo.SecondaryButton:
		return p.paint(filled(245, 236), " "+label+" ")
	}
	return p.paint(buttonStyles[c.Style], " "+label+" ")
}

func face(label string, emoji *discordgo.ComponentEmoji) string {
	if emoji != nil {
		label = emoji.Name + " " + label
	}
	return tidy(label)
}
