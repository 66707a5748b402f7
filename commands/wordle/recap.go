package wordle

import (
	"context"
	"fmt"
	"strings"

	"parlor/commands"
	"parlor/commands/table"
	"parlor/commands/text"
	"parlor/engines/calendar"
	"parlor/engines/league"
	"parlor/engines/wordle"
)

// recapNames is the most players that a recap names in one language, best first.
const recapNames = 30

// Recap implements table.Puzzles.
func (c *command) Recap(ctx context.Context, v table.View, day calendar.Day) (string, error) {
	var parts []string
	for _, language := range text.Languages {
		p := puzzle(v.Request, language, day)
		finishers, err := c.store.ListFinishers(ctx, p)
		if err != nil {
			return "", err
		}
		if len(finishers) == 0 {
			continue
		}
		word, err := c.dailyWord(ctx, p)
		if err != nil {
			return "", err
		}
		streak, err := c.store.FindServerStreak(ctx, p)
		if err != nil {
			return "", err
		}
		spelled := c.spelled(state{Game: wordle.Game{Answer: word}, Language: language})
		lines := append([]string{v.Say(recapWord, number(day), language.Name(), spelled)}, finisherLines(finishers)...)
		parts = append(parts, commands.Lines(append(lines, v.Say(serverStreak, dayCount.Of(streak)))...))
	}
	return strings.Join(parts, "\n\n"), nil
}

func finisherLines(finishers []league.Finisher) (lines []string) {
	room := recapNames
	for at, group := range byTries(finishers) {
		if len(group) == 0 {
			continue
		}
		var names []string
		for _, f := range group[:min(room, len(group))] {
			names = append(names, text.Short(f.Name))
		}
		room -= len(names)
		if more := len(group) - len(names); more > 0 {
			names = append(names, fmt.Sprint("+", more))
		}
		line := fmt.Sprintf("`%s/%d` %s", groupLabel(at), wordle.Tries, strings.Join(names, ", "))
		if lines == nil && at < wordle.Tries {
			line += " 👑"
		}
		lines = append(lines, line)
	}
	return lines
}
