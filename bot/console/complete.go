package console

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"parlor/commands"
)

// complete lists whole lines that the start of a line could become.
func (c *console) complete(start string) (lines []string) {
	offer := func(prefix string, endings ...string) {
		for _, ending := range endings {
			line := prefix + ending
			if len(line) >= len(start) && strings.EqualFold(line[:len(start)], start) && !slices.Contains(lines, line) {
				lines = append(lines, line)
			}
		}
	}
	word, _, finished := strings.Cut(start, " ")
	switch definition := definitionOf(strings.TrimPrefix(word, "/"), c.definitions); {
	case c.form != nil:
	case !finished:
		for _, definition := range c.definitions {
			offer("/", definition.Name+" ")
		}
		offer("", "press ", "pick ", "as ", "show", "help", "exit")
	case definition != nil:
		typed := start[:strings.LastIndex(start, " ")+1]
		for _, spec := range definition.Options {
			if name := spec.Name + ":"; strings.HasPrefix(start[len(typed):], name) {
				offer(typed+name, c.values(definition.Name, spec, start[len(typed)+len(name):])...)
			} else if !strings.Contains(typed, " "+name) {
				offer(typed, name)
			}
		}
	case word == "as":
		offer("as ", firstMember, "bob")
	default:
		offer("press ", labels(c.latest((*message).buttons))...)
		offer("pick ", labels(c.latest((*message).options))...)
	}
	return lines
}

func labels(targets []target) (labels []string) {
	for _, t := range targets {
		if t.label != "" && !t.control.Disabled {
			labels = append(labels, t.label)
		}
	}
	return labels
}

// values lists what an option takes, as Discord's client would suggest it.
func (c *console) values(command string, spec *commands.OptionSpec, typed string) (values []string) {
	switch {
	case spec.Type == discordgo.ApplicationCommandOptionBoolean:
		return []string{"true", "false"}
	case spec.Type == discordgo.ApplicationCommandOptionUser:
		return []string{"@" + firstMember, "@bob", "@" + botName}
	case spec.Autocomplete:
		r := commands.Request{Type: commands.Autocomplete, Name: command, Input: typed}
		for _, suggestion := range c.serve(context.Background(), r, nil).Suggestions {
			values = append(values, suggestion.Value)
		}
	}
	for _, choice := range spec.Choices {
		values = append(values, fmt.Sprint(choice.Value))
	}
	return values
}

// extend returns the start of a line with what all its completions agree on. If that adds nothing,
// it also returns the choices, from their last word.
func extend(start string, lines []string) (extended string, choices []string) {
	if len(lines) == 0 {
		return start, nil
	}
	shared := lines[0]
	for _, line := range lines {
		for !strings.HasPrefix(line, shared) {
			characters := []rune(shared)
			shared = string(characters[:len(characters)-1])
		}
	}
	if len(lines) == 1 || len(shared) > len(start) {
		return shared, nil
	}
	for _, line := range lines {
		choices = append(choices, strings.TrimSpace(line[strings.LastIndex(start, " ")+1:]))
	}
	return start, choices
}
