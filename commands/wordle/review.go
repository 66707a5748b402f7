package wordle

import (
	"context"
	"fmt"

	"parlor/commands"
	"parlor/commands/table"
	"parlor/engines/domain"
	"parlor/engines/league"
	"parlor/engines/wordle"
	"parlor/engines/wordle/review"
)

func (c *command) review(ctx context.Context, r *commands.Request) (commands.Reply, error) {
	g, err := c.unspoiled(ctx, r)
	if err != nil {
		return commands.Reply{}, err
	}
	if c.reviewing.Acquire(ctx, 1) != nil {
		return commands.Reply{}, errReviewBusy
	}
	defer c.reviewing.Release(1)

	v, s := table.ViewFor(r, true), g.State
	paint := c.painter(v, s)
	var lines []string
	for _, step := range c.languages[s.Language].reviewer().Review(s.Game) {
		lines = append(lines, paint.row(wordle.Row{Guess: step.Guess, Pattern: step.Pattern}))
		lines = append(append(lines, stepLines(v, step)...), "")
	}
	if s.Mode == daily {
		finishers, err := c.store.ListFinishers(ctx, puzzle(r, s.Language, s.Day))
		if err != nil {
			return commands.Reply{}, err
		}
		lines = append(append(lines, othersLines(v, finishers, g.Seats[0].Player)...), "")
	}
	lines = append(lines, commands.Small(v.Say(reviewKey)))
	card := commands.Card(commands.Dotted(v.Say(reviewLabel), heading(v, s)), commands.Lines(lines...), commands.Gold)
	return commands.Reply{Mode: commands.Whisper, Message: card}, nil
}

func stepLines(v table.View, step review.Step) []string {
	left := v.Say(narrowed, wordCount.Of(step.Before), step.After)
	if step.Pattern.Solved() {
		left = v.Say(narrowedToWin, wordCount.Of(step.Before))
	}
	return []string{
		commands.Dotted(left, v.Say(bestGuess, step.Best)),
		v.Say(skillAndLuck, step.Skill, step.Luck),
	}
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

// othersLines draws how everyone but the player did.
func othersLines(v table.View, finishers []league.Finisher, player domain.UserID) []string {
	bars := make([]commands.Bar, wordle.Tries+1)
	others := 0
	for at, group := range byTries(finishers) {
		bars[at].Label = groupLabel(at)
		for _, f := range group {
			if f.Player != player {
				bars[at].Count++
				others++
			}
		}
	}
	if others == 0 {
		return []string{v.Say(nobodyElse)}
	}
	return []string{v.Say(restOfServer, others-bars[wordle.Tries].Count, others), commands.Chart(bars)}
}
