// Package paint draws Wordle's rows and keyboards: with tiles if Discord has them all, else with squares.
package paint

import (
	"strings"

	"parlor/commands"
	"parlor/commands/view"
	"parlor/commands/wordle/tiles"
	"parlor/engines/wordle"
	"parlor/engines/wordle/words"
)

// Style is the state of tile that shows each mark.
type Style [wordle.Correct + 1]tiles.State

// The styles.
var (
	Standard   = Style{tiles.Unused, tiles.Absent, tiles.Present, tiles.Correct}
	ColorBlind = Style{tiles.Unused, tiles.Absent, tiles.PresentShaped, tiles.CorrectShaped}
)

// Pattern draws marks without their letters.
func (s Style) Pattern(pattern wordle.Pattern) string {
	var out strings.Builder
	for _, mark := range pattern {
		out.WriteString(s[mark].Square())
	}
	return out.String()
}

// Grid draws a game as it is shared, which gives no letter away.
func (s Style) Grid(rows []wordle.Row) string {
	lines := make([]string, len(rows))
	for i, row := range rows {
		lines[i] = s.Pattern(row.Pattern)
	}
	return commands.Lines(lines...)
}

// Painter draws letters in a style.
type Painter struct {
	Style
	// Tiles is the markup of each tile, or nil.
	Tiles map[tiles.Tile]string
}

// Row draws a guess.
func (p Painter) Row(row wordle.Row) string {
	if p.Tiles == nil {
		return p.Pattern(row.Pattern) + " **" + row.Guess.String() + "**"
	}
	var out strings.Builder
	for i, letter := range row.Guess {
		out.WriteString(p.Tiles[tiles.Tile{Letter: letter.Rune(), State: p.Style[row.Pattern[i]]}])
	}
	return out.String()
}

// UnplayedRow draws a try that is left.
func (p Painter) UnplayedRow() string {
	if p.Tiles == nil {
		return strings.Repeat(tiles.Blank.Square(), wordle.Length)
	}
	return strings.Repeat(p.Tiles[tiles.Tile{State: tiles.Blank}], wordle.Length)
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
			line.WriteString(p.Tiles[tiles.Tile{Letter: key, State: p.Style[known[key]]}])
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
