package wordle

import (
	"fmt"
	"slices"
	"strings"

	"parlor/commands"
	"parlor/commands/text"
	"parlor/commands/view"
	"parlor/engines/domain"
	"parlor/engines/league"
	"parlor/engines/wordle"
	"parlor/engines/wordle/words"
)

func (b board) Draw(v view.View) commands.Message {
	var lines []string
	var rows []commands.Row
	if v.Archived && !b.Shared {
		lines = append(lines, "**"+v.Name(b.Seats[0])+"**")
	}
	switch {
	case b.locked:
		lines = append(lines, b.painter.Grid(b.rows), "", v.Say(lettersHidden))
	case b.Over():
		lines, rows = slices.Concat(lines, b.grid(v), b.ending(v)), b.endRows(v)
	default:
		status := v.Say(round, len(b.rows)+1, wordle.Tries, wordle.Tries-len(b.rows))
		lines = slices.Concat(lines, b.grid(v), b.painter.Keyboard(v, words.Find(b.language), b.keyboard), []string{status})
		rows = b.playRows(v)
	}
	m := commands.Card(b.heading(v), commands.Lines(lines...), view.Color(b.Header, b.won()), rows...)
	m.Shorthand = b.shorthand()
	return m
}

// heading names a game: "Wordle 41 · Catalan · Hard mode".
func (b board) heading(v view.View) string {
	language := text.LanguageTitle(b.language)(v.Language)
	parts := []string{v.Say(title), v.Say(modeNames[b.mode]), language}
	if b.mode == daily {
		parts = []string{fmt.Sprint(v.Say(title), " ", number(b.day)), language}
	}
	if b.hard {
		parts = append(parts, v.Say(hardName))
	}
	if b.unsaved {
		parts = append(parts, v.Say(unsavedName))
	}
	return commands.Dotted(parts...)
}

// grid returns the six rows, and a blank line.
func (b board) grid(v view.View) []string {
	lines := make([]string, 0, wordle.Tries+1)
	for i, row := range b.rows {
		line := b.painter.Row(row)
		if b.Shared {
			line = commands.Dotted(line, v.Name(b.Seats[b.by[i]]))
		}
		lines = append(lines, line)
	}
	for len(lines) < wordle.Tries {
		lines = append(lines, b.painter.UnplayedRow())
	}
	return append(lines, "")
}

func (b board) ending(v view.View) (lines []string) {
	word := spelled(b.language, b.revealed)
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

func (b board) Summary(v view.View) string {
	mark, word := "❌", "🔒"
	switch {
	case b.won():
		mark = "✅"
	case b.Shared:
		mark = "🏳️"
	}
	if !b.locked {
		word = spelled(b.language, b.revealed)
	}
	return commands.Dotted(fmt.Sprintf("%s %s `%s` **%s**", mark, word, b.score(), v.Name(b.player())),
		v.Say(modeNames[b.mode]), strings.ToUpper(string(b.language)))
}
