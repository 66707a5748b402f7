package wordle

import (
	"context"
	"fmt"
	"strings"

	"parlor/commands"
	"parlor/commands/games"
	"parlor/commands/text"
	"parlor/commands/view"
	"parlor/engines/calendar"
	"parlor/engines/league"
	"parlor/engines/wordle"
	"parlor/engines/wordle/words"
)

// recapNames is the most players that a recap names in one language, best first.
const recapNames = 30

// recap tells how the server did on a day that has closed.
func (c *command) recap(ctx context.Context, v view.View, day calendar.Day) (games.Recap, error) {
	var parts []string
	for _, language := range languageCodes() {
		lines, err := c.recapLines(ctx, v, language, day)
		if err != nil {
			return games.Recap{}, err
		}
		if lines != nil {
			parts = append(parts, commands.Lines(lines...))
		}
	}
	return games.Recap{Text: strings.Join(parts, "\n\n"), Buttons: playButtons(v)}, nil
}

func (c *command) recapLines(ctx context.Context, v view.View, language words.Code, day calendar.Day) ([]string, error) {
	p := puzzle(v.Scope, language, day)
	finishers, err := c.store.ListFinishers(ctx, p)
	if err != nil || len(finishers) == 0 {
		return nil, err
	}
	word, err := c.dailyWord(ctx, p)
	if err != nil {
		return nil, err
	}
	streak, err := c.store.FindServerStreak(ctx, p)
	lines := []string{v.Say(recapWord, number(day), text.LanguageTitle(language), spelled(language, word))}
	return append(append(lines, finisherLines(finishers)...), v.Say(serverStreak, streak)), err
}

// playButtons open today's puzzles, first the one in the view's language.
func playButtons(v view.View) []commands.Control {
	own := firstDictionary(words.Code(v.Language))
	buttons := []commands.Control{dailyButton(v.Say(view.PlayLabel), own).Main()}
	for _, language := range languageCodes() {
		if language != own {
			buttons = append(buttons, dailyButton(v.Say(playIn, text.LanguageName(language)), language))
		}
	}
	return buttons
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
