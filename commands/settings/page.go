package settings

import (
	"slices"

	"github.com/bwmarrin/discordgo"

	"parlor/commands"
	"parlor/commands/games"
	"parlor/commands/view"
)

// namedInPlaceholder is how many of its alternatives a closed menu names.
const namedInPlaceholder = 3

func (c command) draw(v view.View) commands.Message {
	var lines []string
	var menus []commands.Row
	var buttons []commands.Control
	for _, setting := range c.settings {
		shown, option := setting.Show(v), setting.Option.Name
		lines = append(lines, shown.Line)
		switch {
		case shown.Question.Button != "":
			buttons = append(buttons, commands.Button(shown.Question.Button, commands.ID(name, askAction, option)))
		case len(shown.Buttons) > 1:
			menus = append(menus, menu(option, shown.Buttons))
		case len(shown.Buttons) == 1:
			buttons = append(buttons, commands.Button(shown.Buttons[0].Label, commands.ID(name, setAction, option, shown.Buttons[0].Value)))
		}
	}
	return commands.Card(v.Say(title), commands.Lines(append(lines, commands.Small(v.Say(everyServer)))...), commands.Blue,
		slices.Concat(menus, commands.ButtonRows(buttons...))...)
}

// menu offers a setting's alternatives. Its placeholder is their first names, so that someone who
// cannot read the page's language still finds their own.
func menu(option string, alternatives []games.Alternative) commands.Row {
	options := make([]discordgo.SelectMenuOption, len(alternatives))
	labels := make([]string, len(alternatives))
	for i, other := range alternatives {
		options[i], labels[i] = discordgo.SelectMenuOption{Label: other.Label, Value: other.Value}, other.Label
	}
	if len(labels) > namedInPlaceholder {
		labels = append(labels[:namedInPlaceholder], "…")
	}
	return commands.Menu(commands.Dotted(labels...), commands.ID(name, enterAction, option), options)
}
