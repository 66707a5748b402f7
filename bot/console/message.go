package console

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"parlor/commands"
	"parlor/engines/domain"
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
func (r renderer) message(m *message, width int) string {
	var out strings.Builder
	write := func(margin string, lines []string) {
		for _, line := range lines {
			// The margin ends any colour, so a folded line repeats the codes that came before.
			codes := ""
			for _, part := range wrap(strings.Split(line, " "), width-columns(margin)) {
				out.WriteString(strings.TrimRight(margin+codes+part, " ") + "\n")
				codes += strings.Join(escapeCode.FindAllString(part, -1), "")
			}
		}
	}
	if channel := r.names.name(int64(m.channel)); channel != mainChannel {
		write(indent, []string{r.paint(faint, "In #"+channel+":")})
	}
	write(indent, r.markup(m.Content))
	if m.Embed != nil {
		write(r.paint(nearest(cmp.Or(m.Embed.Color, 0x808080)), "│")+" ", r.embed(m.Embed))
	}
	for _, line := range r.controls(m, width-len(indent)) {
		out.WriteString(indent + line + "\n")
	}
	if m.owner != domain.Nobody {
		write(indent, []string{r.paint(faint, "Only "+r.names.name(int64(m.owner))+" sees this.")})
	}
	return out.String() + "\n"
}

func (r renderer) embed(e *discordgo.MessageEmbed) (lines []string) {
	if e.Title != "" {
		lines = append(lines, r.paint(bold, r.inline(printable(e.Title))))
	}
	return append(lines, r.markup(e.Description)...)
}

// controls numbers the buttons, and apart from them the options of menus.
func (r renderer) controls(m *message, width int) (lines []string) {
	buttons, options := 0, 0
	for _, row := range m.Rows {
		var pieces []string
		for _, c := range row {
			if c.Type == discordgo.ButtonComponent {
				buttons++
				pieces = append(pieces, r.button(buttons, c, m.board))
			} else {
				pieces = r.menu(options+1, c)
				options += len(c.Options)
			}
		}
		lines = append(lines, wrap(pieces, width)...)
	}
	return lines
}

// menu lists the options from a first number on, and ticks the one that is chosen.
func (r renderer) menu(first int, c commands.Control) []string {
	pieces := []string{r.paint(faint, strings.TrimSpace(tidy(c.Placeholder)+" (pick)"))}
	if wanted := namedPicks[c.Type]; wanted != "" {
		return append(pieces, r.paint(accent, wanted))
	}
	for i, o := range c.Options {
		label := face(o.Label, o.Emoji)
		if o.Default {
			label = r.paint(bold, label) + " ✓"
		}
		pieces = append(pieces, r.paint(accent, fmt.Sprintf("<%d>", first+i))+" "+label)
	}
	return pieces
}

func (r renderer) button(number int, c commands.Control, onBoard bool) string {
	label, name := strconv.Itoa(number), face(c.Label, c.Emoji)
	if name == label {
		name = ""
	}
	if name != "" || onBoard {
		// As wide as an emoji at least, so that a grid of buttons lines up.
		label += " " + name + strings.Repeat(" ", max(0, 2-columns(name)))
	}
	switch {
	case !r.color && c.Disabled:
		return "(" + label + ")"
	case !r.color:
		return "[" + label + "]"
	case c.Disabled && c.Style == discordgo.SecondaryButton:
		return r.paint(filled(245, 236), " "+label+" ")
	}
	return r.paint(buttonStyles[c.Style], " "+label+" ")
}

func face(label string, emoji *discordgo.ComponentEmoji) string {
	if emoji != nil {
		label = emoji.Name + " " + label
	}
	return tidy(label)
}
