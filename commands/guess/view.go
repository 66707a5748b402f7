package guess

import (
	"fmt"
	"strings"

	"parlor/commands"
	"parlor/commands/view"
	"parlor/engines/domain"
	"parlor/engines/guess"
)

// barWidth is as many squares as fit a phone's line.
const barWidth = 10

// board is what the channel knows.
type board struct {
	domain.Header
	clues  guess.Clues
	latest []attempt
	solver int
	// revealed is the number, once the game is over.
	revealed int
}

func (b board) Draw(v view.View) commands.Message {
	lines := []string{v.Say(prompt, b.clues.Max), "", bar(b.clues)}
	if !b.Over() {
		lines = append(lines, v.Say(rangeLeft, b.clues.Low, b.clues.High))
	}
	if len(b.latest) > 0 {
		lines = append(lines, "")
	}
	for _, a := range b.latest {
		lines = append(lines, fmt.Sprintf("%s **%d** · %s", pointers[b.clues.Verdict(a.Number)], a.Number, v.Name(b.Seats[a.Seat])))
	}
	lines = append(lines, b.status(v)...)

	m := commands.Card("🔢 "+v.Say(title), strings.TrimSpace(commands.Lines(lines...)), view.Color(b.Header, b.clues.Solved))
	switch {
	case !b.Over():
		m.Rows = []commands.Row{
			{commands.Button(v.Say(view.GuessLabel), view.ControlID(b.Header, askAction)).Main()},
			view.GiveUpRow(v, b.Header),
		}
		m.Shorthand = &commands.Shorthand{Command: name, Options: []string{"number"}}
	case !v.Archived:
		m.Rows = []commands.Row{{view.PlayAgain(v, name, commands.Number(b.clues.Max))}}
	}
	return m
}

// pointers show the way from a guess to the secret.
var pointers = map[guess.Verdict]string{guess.TooLow: "🔼", guess.TooHigh: "🔽", guess.Correct: "🎯"}

// status spells out the latest verdict, or how the game ended.
func (b board) status(v view.View) []string {
	effort := v.Say(usedAndNeeded, b.clues.Guesses, b.clues.Halving())
	switch {
	case b.clues.Solved:
		lines := []string{v.Say(verdicts[guess.Correct]), "", v.Say(winner, v.Name(b.Seats[b.solver])), effort}
		if !b.Ranked {
			lines = append(lines, commands.Small(v.Say(unranked, rankedFrom)))
		}
		return lines
	case b.Over():
		return []string{"", v.Say(revealed, b.revealed), effort}
	case len(b.latest) > 0:
		return []string{v.Say(verdicts[b.clues.Verdict(b.latest[len(b.latest)-1].Number)])}
	}
	return nil
}

// bar lights the part of the whole range that is still possible.
func bar(c guess.Clues) string {
	size := int64(c.Max + 1)
	first, last := int(int64(c.Low)*barWidth/size), int((int64(c.High+1)*barWidth-1)/size)
	return strings.Repeat("⬛", first) + strings.Repeat("🟩", last-first+1) + strings.Repeat("⬛", barWidth-1-last)
}

func (b board) Summary(v view.View) string {
	if b.clues.Solved {
		return "🎯 " + v.Say(found, v.Name(b.Seats[b.solver]), b.revealed, b.clues.Guesses)
	}
	return "🏳️ " + v.Say(notFound, b.revealed, b.clues.Guesses)
}

func guessModal(v view.View, g game) (commands.Modal, error) {
	return commands.Modal{
		ID:    view.ControlID(g.Header, answerAction, commands.Number(g.State.Guesses)),
		Title: v.Say(title), Label: v.Say(modalLabel, g.State.Low, g.State.High), MaxLength: commands.MaxInput,
	}, nil
}
