package console

import (
	"fmt"
	"strings"
)

var usage = [][2]string{
	{"/ttt opponent:@bob", "Run a command, as on Discord. @parlor is the bot."},
	{"crane, 500, rock, 2 3", "Move on the board last shown to you."},
	{"press Accept, press 5", "Press a button, by its label or its number."},
	{"pick 2", "Pick from a menu."},
	{"as bob", "Become another member. Any name will do."},
	{"/help", "Show the menu and the rules."},
	{"exit", "Leave. Your games are kept."},
}

func (s *session) help() {
	for _, entry := range usage {
		s.entry(entry[0], 22, entry[1])
	}
	fmt.Fprintln(s.device)
	for _, definition := range s.definitions {
		var options []string
		for _, spec := range definition.Options {
			options = append(options, spec.Name+":")
		}
		s.entry("/"+definition.Name, 10, strings.Join(options, " "))
	}
	fmt.Fprintln(s.device)
}

func (s *session) entry(term string, width int, meaning string) {
	line := indent + s.page.paint(accent, term) + strings.Repeat(" ", max(0, width-len(term))) + " " + meaning
	fmt.Fprintln(s.device, strings.TrimRight(line, " "))
}
