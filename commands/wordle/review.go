package wordle

import (
	"context"
	"strings"
	"sync"

	"parlor/commands"
	"parlor/commands/view"
	"parlor/commands/wordle/paint"
	"parlor/commands/wordle/wordlist"
	"parlor/engines/wordle/review"
	"parlor/engines/wordle/words"
)

// lazyReviewers returns each language's reviewer, which is made when it is first used.
func lazyReviewers() map[words.Code]func() *review.Reviewer {
	reviewers := map[words.Code]func() *review.Reviewer{}
	for _, language := range words.All() {
		reviewers[language.Code] = sync.OnceValue(func() *review.Reviewer { return review.New(language.Dictionary()) })
	}
	return reviewers
}

func (c *command) review(ctx context.Context, r *commands.Request) error {
	g, b, err := c.unspoiled(ctx, r)
	if err != nil {
		return err
	}
	found, err := c.findOthers(ctx, r.Scope, g)
	if err != nil {
		return err
	}
	others := comparedGames(g, found.Games)
	if c.reviewing.Acquire(ctx, 1) != nil {
		return errReviewBusy
	}
	defer c.reviewing.Release(1)

	v, s := view.For(r, true), g.State
	report := c.reviewers[s.Language]().Without(b.list.Blocked).Report(s.Game, others[:min(len(others), mostCompared)])
	lines := append(b.painter.Legend(v), overallLines(v, report, len(others))...)
	for i, step := range report.Steps {
		lines = append(lines, paint.Numbered(i, paint.Word(b.list.Shown(step.Guess))))
		lines = append(append(lines, stepLines(v, b.list, step)...), "")
	}
	lines = append(lines, solverLines(v, b, report.Solver)...)
	if s.Mode == daily {
		lines = append(append(lines, othersLines(v, found)...), "")
	}
	lines = append(lines, commands.Small(v.Say(countedWords(b))), commands.Small(v.Say(reviewKey)))
	card := commands.Card(commands.Dotted(v.Say(reviewLabel), b.heading(v, b.score())), commands.Lines(lines...), commands.Gold)
	card.Content = b.painter.Grid(v, b.rows, 0)
	return r.Reply(commands.Reply{Mode: commands.Ephemeral, Message: card})
}

func stepLines(v view.View, list wordlist.List, step review.Step) []string {
	left := v.Say(narrowed, step.Before, step.After)
	if step.Pattern.Solved() {
		left = v.Say(narrowedToWin, step.Before)
	}
	lines := []string{
		commands.Dotted(left, v.Say(bestGuess, paint.Letters(list.Shown(step.Best)))),
		v.Say(skillAndLuck, step.Skill, step.Luck),
	}
	if len(step.Left) == 0 {
		return lines
	}
	names := make([]string, len(step.Left))
	for i, w := range step.Left {
		names[i] = paint.Letters(list.Shown(w))
	}
	return append(lines, commands.Small(v.Say(wordsLeft, strings.Join(names, ", "))))
}
