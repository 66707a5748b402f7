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
	"parlor/engines/domain"
	"parlor/engines/league"
	"parlor/engines/wordle"
	"parlor/engines/wordle/words"
)

var milestone = text.NewPlural("today.milestone", "🏅 {count} day in a row:", "🏅 {count} days in a row:")

// recap tells how the server did on a day that has closed, in the languages that were played.
func (c *command) recap(ctx context.Context, v view.View, day calendar.Day) (games.Recap, error) {
	own := firstDictionary(words.Code(v.Language))
	recap := games.Recap{Buttons: []commands.Control{dailyButton(v.Say(view.PlayLabel), own).Main()}}
	summaries, err := c.store.ListRecaps(ctx, puzzles(v.Scope, day)...)
	if err != nil {
		return games.Recap{}, err
	}
	for _, s := range summaries {
		language := languageOf(s.Daily)
		word, err := wordle.ParseTiles(s.Word)
		if err != nil {
			continue // the server's data is being deleted
		}
		recap.Lines = slices.Concat(recap.Lines,
			roster.Plain(v.Say(recapWord, number(day), text.LanguageName(language), todaysList(v.Scope, language).Spelled(word))),
			finisherLines(s.Finishers), milestoneLines(v, s.Milestones), roster.Plain(v.Say(serverStreak, s.ServerDays.StreakTo(day).Current), ""))
		if language != own {
			recap.Buttons = append(recap.Buttons, dailyButton(v.Say(playIn, text.LanguageName(language)), language))
		}
	}
	return recap, nil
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

// byTries groups finishers: index 0 for a win in one, and the last for those who lost.
func byTries(finishers []league.Finisher) (groups [wordle.Tries + 1][]league.Finisher) {
	for _, f := range finishers {
		at := wordle.Tries
		if f.Outcome == domain.Won {
			at = min(max(f.Tries, 1), wordle.Tries) - 1
		}
		groups[at] = append(groups[at], f)
	}
	return groups
}

func groupLabel(at int) string {
	if at == wordle.Tries {
		return "X"
	}
	return fmt.Sprint(at + 1)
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
