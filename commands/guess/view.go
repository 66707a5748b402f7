package guess

import (
	"fmt"
	"strings"

	"parlor/commands"
	"parlor/commands/view"
	"parlor/commands/wordle/paint"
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
	lines := b.heading(v)
	if len(b.latest) > 0 {
		lines = append(lines, "")
	}
	for _, a := range b.latest {
		lines = append(lines, commands.Dotted(pointed(b.clues, a), v.Name(b.Seats[a.Seat])))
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

// heading asks for a guess and shows the range that is left, until the game is over.
func (b board) heading(v view.View) []string {
	if b.Over() {
		return []string{v.Say(numberFrom, 0, b.clues.Max)}
	}
	lines := []string{v.Say(prompt, b.clues.Max)}
	if lit := litSquare(v); lit != "" {
		lines = append(lines, "", bar(b.clues, lit))
	}
	if b.clues.Guesses > 0 {
		lines = append(lines, v.Say(rangeLeft, b.clues.Low, b.clues.High))
	}
	return lines
}

// litSquare returns the bar's square in a private view's style, or "" for a player who wants words.
func litSquare(v view.View) string {
	switch style := paint.StyleFor(v.Settings); {
	case v.Private && style == paint.Text:
		return ""
	case v.Private && style == paint.ColorBlind:
		return "🟧"
	}
	return "🟩"
}

func pointed(c guess.Clues, a attempt) string {
	return fmt.Sprintf("%s **%d**", pointers[c.Verdict(a.Number)], a.Number)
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
func bar(c guess.Clues, lit string) string {
	size := int64(c.Max + 1)
	first, last := int(int64(c.Low)*barWidth/size), int((int64(c.High+1)*barWidth-1)/size)
	return strings.Repeat("⬛", first) + strings.Repeat(lit, last-first+1) + strings.Repeat("⬛", barWidth-1-last)
}

func (b board) Summary(v view.View) string {
	if b.clues.Solved {
		return "🎯 " + v.Say(found, v.Name(b.Seats[b.solver]), b.revealed, b.clues.Guesses)
	}
	return "🏳️ " + v.Say(notFound, b.revealed)
}

func guessModal(v view.View, g game) (commands.Modal, error) {
	lines := []string{v.Say(numberFrom, g.State.Low, g.State.High)}
	for _, a := range g.State.Latest {
		if side, missed := sides[g.State.Verdict(a.Number)]; missed {
			lines = append(lines, commands.Dotted(pointed(g.State.Clues, a), v.Say(side)))
		}
	}
	return commands.Modal{
		ID:    view.ControlID(g.Header, answerAction, commands.Number(g.State.Guesses)),
		Title: v.Say(title), Text: commands.Lines(lines...), Label: v.Say(modalLabel), MaxLength: commands.MaxInput,
	}, nil
}
