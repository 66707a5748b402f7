// Package paint draws Wordle's rows and keyboards: with tiles if Discord has them all, else with squares,
// or in words.
package paint

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"parlor/commands"
	"parlor/commands/view"
	"parlor/commands/wordle/tiles"
	"parlor/engines/wordle"
	"parlor/engines/wordle/words"
)

// Painter draws rows in a style. A row without its guess is drawn without letters.
type Painter struct {
	Style
	// Tiles is the markup of each tile, or nil. Text has none.
	Tiles map[tiles.Tile]string
}

// Grid draws rows and the tries that are left, as a message's content. Outside Text that is at most
// 30 emojis and nothing else, which Discord draws at twice the size.
func (p Painter) Grid(v view.View, rows []wordle.Row, unplayed int) string {
	lines := make([]string, 0, wordle.Tries)
	for i, row := range rows {
		if p.Style == Text {
			lines = append(lines, Numbered(i, p.Row(v, row)))
		} else {
			lines = append(lines, p.emojis(v, row))
		}
	}
	if p.Style != Text {
		blank := cmp.Or(p.Tiles[tiles.Tile{State: tiles.Blank}], tiles.Blank.Square())
		lines = append(lines, slices.Repeat([]string{strings.Repeat(blank, wordle.Length)}, unplayed)...)
	}
	return commands.Lines(lines...)
}

// GridHasLetters reports whether Grid shows the guesses, which plain squares cannot.
func (p Painter) GridHasLetters() bool { return p.Style == Text || p.Tiles != nil }

// Numbered puts a row's number before a line about it. The first row has index 0.
func Numbered(index int, line string) string { return "`" + strconv.Itoa(index+1) + "` " + line }

// Hidden stands for a word that may not be printed.
const Hidden = "•••••"

// Letters returns a word as text, or Hidden for the zero Word.
func Letters(w wordle.Word) string {
	if w == (wordle.Word{}) {
		return Hidden
	}
	return w.String()
}

// Word returns a guess in bold.
func Word(guess wordle.Word) string { return "**" + Letters(guess) + "**" }

// Row draws a guess as a line of text.
func (p Painter) Row(v view.View, row wordle.Row) string {
	switch {
	case row.Guess == wordle.Word{}, p.Tiles != nil:
		return p.emojis(v, row)
	case p.Style != Text:
		return p.pattern(v, row.Pattern) + " " + Word(row.Guess)
	}
	letters := make([]string, len(row.Guess))
	for i, letter := range row.Guess {
		letters[i] = string(letter.Rune()) + " " + p.Mark(v, row.Pattern[i])
	}
	return Word(row.Guess) + ": " + strings.Join(letters, ", ")
}

func (p Painter) emojis(v view.View, row wordle.Row) string {
	if p.Tiles == nil || row.Guess == (wordle.Word{}) {
		return p.pattern(v, row.Pattern)
	}
	var out strings.Builder
	for i, letter := range row.Guess {
		out.WriteString(p.Tiles[tiles.Tile{Letter: letter.Rune(), State: p.state(row.Pattern[i])}])
	}
	return out.String()
}

// Keyboard draws what is known of each letter. It is no lines at all if there is nothing to show.
func (p Painter) Keyboard(v view.View, language *words.Language, known map[rune]wordle.Mark) []string {
	if p.Tiles == nil {
		return usedLetters(v, language.Alphabet, known)
	}
	lines := make([]string, len(language.Keyboard))
	for i, keys := range language.Keyboard {
		var line strings.Builder
		for _, key := range keys {
			line.WriteString(p.Tiles[tiles.Tile{Letter: key, State: p.state(known[key])}])
		}
		lines[i] = line.String()
	}
	return lines
}

func usedLetters(v view.View, alphabet []rune, known map[rune]wordle.Mark) (lines []string) {
	var groups [wordle.Correct + 1][]string
	for _, letter := range alphabet {
		groups[known[letter]] = append(groups[known[letter]], string(letter))
	}
	for mark := wordle.Correct; mark > wordle.Unused; mark-- {
		if groups[mark] != nil {
			lines = append(lines, v.Say(letterGroups[mark], strings.Join(groups[mark], " ")))
		}
	}
	if lines == nil {
		return nil
	}
	return append([]string{commands.Small(v.Say(usedHeading))}, lines...)
}
