package wordle

import (
	"fmt"
	"slices"

	"parlor/commands"
	"parlor/commands/text"
	"parlor/commands/view"
	"parlor/commands/wordle/paint"
	"parlor/engines/domain"
	"parlor/engines/league"
	"parlor/engines/wordle"
	"parlor/engines/wordle/words"
)

func (b board) Draw(v view.View) commands.Message {
	var lines []string
	if v.Archived && !b.Shared {
		lines = append(lines, "**"+v.Name(b.Seats[0])+"**")
	}
	if guesses := b.guessLines(v); guesses != nil {
		lines = slices.Concat(lines, guesses, []string{""})
	}
	var m commands.Message
	switch legend := b.painter.Legend(v); {
	case b.locked:
		m = b.card(v, b.heading(v, b.score()), slices.Concat(lines, legend, []string{v.Say(lettersHidden)}))
	case b.Over():
		m = b.card(v, b.heading(v), slices.Concat(lines, legend, b.ending(v)), b.endRows(v)...)
	default:
		keyboard := b.painter.Keyboard(v, words.Find(b.language), b.keyboard)
		status := v.Say(round, len(b.rows)+1, wordle.Tries, wordle.Tries-len(b.rows))
		m = b.card(v, b.heading(v), slices.Concat(lines, keyboard, legend, []string{status}), b.playRows(v)...)
	}
	m.Shorthand = b.shorthand()
	return m
}

// card returns the grid above an embed. Nothing else may go in the content, or the grid would shrink.
func (b board) card(v view.View, title string, lines []string, rows ...commands.Row) commands.Message {
	unplayed := 0
	if !b.Over() {
		unplayed = wordle.Tries - len(b.rows)
	}
	m := commands.Card(title, commands.Lines(lines...), view.Color(b.Header, b.won()), rows...)
	m.Content = b.painter.Grid(v, b.rows, unplayed)
	return m
}

// withNotice puts a line at the top of a card's embed.
func withNotice(m commands.Message, notice string) commands.Message {
	m.Embed.Description = commands.Lines(notice, "", m.Embed.Description)
	return m
}

// heading names a game, with its score if that is given: "Wordle #41 · 4/6 · Catalan".
func (b board) heading(v view.View, score ...string) string {
	parts := []string{v.Say(title), v.Say(b.mode.name())}
	if b.mode == daily {
		parts = []string{v.Say(puzzleName, number(b.day))}
	}
	parts = append(append(parts, score...), text.LanguageTitle(b.language)(v.Language))
	// A score has a star for hard mode.
	if b.hard && score == nil {
		parts = append(parts, v.Say(hardName))
	}
	if b.unsaved {
		parts = append(parts, v.Say(unsavedName))
	}
	return commands.Dotted(parts...)
}

// guessLines say of each row what the grid does not: its letters, its marks in words, or who guessed it.
func (b board) guessLines(v view.View) (lines []string) {
	if !b.inWords && !b.Shared && (b.locked || b.painter.GridHasLetters()) {
		return nil
	}
	for i, row := range b.rows {
		line := paint.Word(row.Guess)
		if b.inWords {
			line = paint.Painter{Style: paint.Text}.Row(v, row)
		}
		if b.Shared {
			line = commands.Dotted(line, v.Name(b.Seats[b.by[i]]))
		}
		lines = append(lines, paint.Numbered(i, line))
	}
	return lines
}

func (b board) ending(v view.View) (lines []string) {
	word := b.list.Spelled(b.revealed)
	switch {
	case b.won() && b.Shared:
		lines = []string{v.Say(solvedBy, v.Name(b.player()), word, len(b.rows))}
	case b.won():
		lines = []string{v.Say(solved, word, len(b.rows))}
	default:
		lines = []string{v.Say(theWordWas, word)}
	}
	switch {
	case b.Ending == domain.Interrupted:
		lines = append(lines, v.Say(noResult))
	case b.mode == practice && !b.unsaved && !b.Ranked && decided(b.Header):
		lines = append(lines, commands.Small(v.Say(unranked, league.RankedPerDay)))
	}
	if b.mode != daily || v.Archived {
		return lines
	}
	lines = slices.Concat(lines, []string{""}, b.pointsLines(v), b.streakLines(v))
	if b.day == v.Today() {
		lines = append(lines, nextWord(v))
	}
	return lines
}

func nextWord(v view.View) string {
	return v.Say(nextWordLine, commands.Relative(v.Server.Calendar.End(v.Today())))
}

// Summary has to fit a phone's line, so it leaves the mode and language to the board.
func (b board) Summary(v view.View) string {
	mark, word := "❌", "🔒"
	switch {
	case b.won():
		mark = "✅"
	case b.Shared:
		mark = "🏳️"
	}
	if !b.locked {
		word = b.list.Spelled(b.revealed)
	}
	return fmt.Sprintf("%s %s `%s` **%s**", mark, word, b.score(), v.Name(b.player()))
}
