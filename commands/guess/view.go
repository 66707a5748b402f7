package guess

import (
	"context"
	"fmt"
	"strings"

	"parlor/commands"
	"parlor/commands/table"
	"parlor/engines/guess"
)

// barWidth is as many squares as fit a phone's line.
const barWidth = 10

func (rules) Draw(_ context.Context, v table.View, g *game) (commands.Message, error) {
	clues, latest := g.State.Clues, g.State.Latest
	lines := []string{v.Say(prompt, clues.Max), "", bar(clues)}
	if !g.Over() {
		lines = append(lines, v.Say(rangeLeft, clues.Low, clues.High))
	}
	if len(latest) > 0 {
		lines = append(lines, "")
	}
	for _, a := range latest {
		lines = append(lines, fmt.Sprintf("%s **%d** · %s", pointers[clues.Verdict(a.Number)], a.Number, v.Name(g.Seats[a.Seat])))
	}
	lines = append(lines, outcome(v, g)...)

	board := commands.Card("🔢 "+v.Say(title), strings.TrimSpace(commands.Lines(lines...)), table.Color(&g.Header, clues.Solved))
	switch {
	case !g.Over():
		board.Rows = []commands.Row{
			{commands.Button(v.Say(table.GuessLabel), g.ControlID(askAction)).Main()},
			table.GiveUpRow(v, g),
		}
		board.Shorthand = &commands.Shorthand{Command: name, Options: []string{"number"}}
	case !v.Archived:
		board.Rows = []commands.Row{{table.PlayAgain(v, name, commands.Number(clues.Max))}}
	}
	return board, nil
}

// pointers show the way from a guess to the secret.
var pointers = map[guess.Verdict]string{guess.TooLow: "🔼", guess.TooHigh: "🔽", guess.Correct: "🎯"}

// outcome spells out the latest verdict, or how the game ended.
func outcome(v table.View, g *game) []string {
	s := g.State
	effort := v.Say(usedAndNeeded, guesses.Of(s.Guesses), s.Halving())
	switch {
	case s.Solved:
		lines := []string{v.Say(verdicts[guess.Correct]), "", v.Say(winner, v.Name(g.Seats[s.solver()])), effort}
		if !g.Ranked {
			lines = append(lines, commands.Small(v.Say(unranked, rankedFrom)))
		}
		return lines
	case g.Over():
		return []string{"", v.Say(revealed, s.Secret), effort}
	case len(s.Latest) > 0:
		return []string{v.Say(verdicts[s.Verdict(s.Latest[len(s.Latest)-1].Number)])}
	}
	return nil
}

// bar lights the part of the whole range that is still possible.
func bar(c guess.Clues) string {
	size := int64(c.Max + 1)
	first, last := int(int64(c.Low)*barWidth/size), int((int64(c.High+1)*barWidth-1)/size)
	return strings.Repeat("⬛", first) + strings.Repeat("🟩", last-first+1) + strings.Repeat("⬛", barWidth-1-last)
}

func ask(v table.View, g *game) (commands.Modal, error) {
	return commands.Modal{
		ID:    g.ControlID(answerAction, commands.Number(g.State.Guesses)),
		Title: v.Say(title), Label: v.Say(modalLabel, g.State.Low, g.State.High), MaxLength: commands.MaxInput,
	}, nil
}

func (rules) Summary(_ context.Context, v table.View, g *game) (string, error) {
	s := g.State
	if s.Solved {
		return "🎯 " + v.Say(found, v.Name(g.Seats[s.solver()]), s.Secret, guesses.Of(s.Guesses)), nil
	}
	return "🏳️ " + v.Say(notFound, s.Secret, guesses.Of(s.Guesses)), nil
}
