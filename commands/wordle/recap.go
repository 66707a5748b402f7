package wordle

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"parlor/commands"
	"parlor/commands/games"
	"parlor/commands/roster"
	"parlor/commands/text"
	"parlor/commands/view"
	"parlor/engines/calendar"
	"parlor/engines/league"
	"parlor/engines/wordle"
	"parlor/engines/wordle/words"
)

var milestone = text.NewPlural("today.milestone", "🏅 {count} day in a row:", "🏅 {count} days in a row:")

// recap tells how the server did on a day that has closed, in the languages that were played.
func (c *command) recap(ctx context.Context, v view.View, day calendar.Day) (games.Recap, error) {
	own := firstDictionary(words.Code(v.Language))
	recap := games.Recap{Buttons: []commands.Control{dailyButton(v.Say(view.PlayLabel), own).Main()}}
	for _, language := range languageCodes() {
		lines, err := c.recapLines(ctx, v, language, day)
		if err != nil {
			return games.Recap{}, err
		}
		recap.Lines = append(recap.Lines, lines...)
		if lines != nil && language != own {
			recap.Buttons = append(recap.Buttons, dailyButton(v.Say(playIn, text.LanguageName(language)), language))
		}
	}
	return recap, nil
}

func (c *command) recapLines(ctx context.Context, v view.View, language words.Code, day calendar.Day) ([]roster.Line, error) {
	p := puzzle(v.Scope, language, day)
	finishers, err := c.store.ListFinishers(ctx, p)
	if err != nil || len(finishers) == 0 {
		return nil, err
	}
	word, err := c.dailyWord(ctx, v.Server, p)
	if err != nil {
		return nil, err
	}
	streak, err := c.store.FindServerStreak(ctx, p)
	if err != nil {
		return nil, err
	}
	milestones, err := c.store.ListStreakMilestones(ctx, p)
	return slices.Concat(
		roster.Plain(v.Say(recapWord, number(day), text.LanguageName(language), todaysList(v.Scope, language).Spelled(word))),
		finisherLines(finishers), milestoneLines(v, milestones), roster.Plain(v.Say(serverStreak, streak), ""),
	), err
}

// finisherLines has a line for each number of tries, and crowns the fewest.
func finisherLines(finishers []league.Finisher) (lines []roster.Line) {
	for at, group := range byTries(finishers) {
		if len(group) == 0 {
			continue
		}
		line := roster.Line{Text: fmt.Sprintf("`%s/%d`", groupLabel(at), wordle.Tries)}
		for _, f := range group {
			line.Names = append(line.Names, f.Name)
		}
		if lines == nil && at < wordle.Tries {
			line.After = "👑"
		}
		lines = append(lines, line)
	}
	return lines
}

// milestoneLines has a line for each length of streak, the longest first.
func milestoneLines(v view.View, milestones []league.Milestone) (lines []roster.Line) {
	names := map[int][]string{}
	for _, m := range milestones {
		names[m.Days] = append(names[m.Days], m.Name)
	}
	for _, days := range slices.Backward(slices.Sorted(maps.Keys(names))) {
		lines = append(lines, roster.Line{Text: v.Say(milestone, days), Names: names[days]})
	}
	return lines
}
