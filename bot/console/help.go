package console

import (
	"fmt"
	"strings"
)

var usage = [][2]string{
	{"/ttt opponent:@bob", "Run a command, as on Discord. @parlor is the bot."},
	{"crane, 500, rock, 2 3", "Move on the board last shown to you."},
	{"accept, 5, press 5", "Press a button. Add press if the line is also a move."},
	{"pick 2, pick #games", "Pick from a menu."},
	{"show", "Show the cards that have changed, such as Today."},
	{"as bob", "Become another member. Any name will do."},
	{"/help", "Show the menu and the rules."},
	{"exit", "Leave. Your games are kept."},
}

func (c *console) help() {
	for _, entry := range usage {
		c.entry(entry[0], 22, entry[1])
	}
	fmt.Fprintln(c.device)
	for _, definition := range c.definitions {
		var options []string
		for _, spec := range definition.Options {
			options = append(options, spec.Name+":")
		}
		c.entry("/"+definition.Name, 10, strings.Join(options, " "))
	}
	fmt.Fprintln(c.device)
}

func (c *console) entry(term string, width int, meaning string) {
	line := indent + c.render.paint(accent, term) + strings.Repeat(" ", max(0, width-len(term))) + " " + meaning
	fmt.Fprintln(c.device, strings.TrimRight(line, " "))
}
