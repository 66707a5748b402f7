package wordle

import (
	"strings"

	"parlor/commands"
	"parlor/commands/table"
	"parlor/commands/wordle/tiles"
	"parlor/engines/wordle"
	"parlor/engines/wordle/words"
)

// style is the state of tile that shows each mark.
type style [wordle.Correct + 1]tiles.State

var (
	usualStyle      = style{tiles.Unused, tiles.Absent, tiles.Present, tiles.Correct}
	colorBlindStyle = style{tiles.Unused, tiles.Absent, tiles.PresentShaped, tiles.CorrectShaped}
)

// painter draws rows and keyboards: with tiles if Discord has them all, else with squares.
type painter struct {
	style
	tiles map[tiles.Tile]string
}

func (c *command) painter(v table.View, s state) painter {
	p := painter{usualStyle, c.tiles.Markup()}
	if v.Private && v.Request.Player["colors"] == "colorblind" || !v.Private && s.ColorBlind {
		p.style = colorBlindStyle
	}
	return p
}

// pattern draws marks without their letters.
func (s style) pattern(pattern wordle.Pattern) string {
	var out strings.Builder
	for _, mark := range pattern {
		out.WriteString(s[mark].Square())
	}
	return out.String()
}

// grid draws a game as it is shared, which gives no letter away.
func (s style) grid(rows []wordle.Row) string {
	lines := make([]string, len(rows))
	for i, row := range rows {
		lines[i] = s.pattern(row.Pattern)
	}
	return commands.Lines(lines...)
}

func (p painter) row(row wordle.Row) string {
	if p.tiles == nil {
		return p.pattern(row.Pattern) + " **" + row.Guess.String() + "**"
	}
	var out strings.Builder
	for i, letter := range row.Guess {
		out.WriteString(p.tiles[tiles.Tile{Letter: letter.Rune(), State: p.style[row.Pattern[i]]}])
	}
	return out.String()
}

func (p painter) unplayedRow() string {
	if p.tiles == nil {
		return strings.Repeat(tiles.Blank.Square(), wordle.Length)
	}
	return strings.Repeat(p.tiles[tiles.Tile{State: tiles.Blank}], wordle.Length)
}

// keyboard draws what is known of each letter. It is no lines at all if there is nothing to show.
func (p painter) keyboard(v table.View, language *words.Language, known map[rune]wordle.Mark) []string {
	if p.tiles == nil {
		return usedLetters(v, language.Alphabet, known)
	}
	lines := make([]string, len(language.Keyboard))
	for i, keys := range language.Keyboard {
		var line strings.Builder
		for _, key := range keys {
			line.WriteString(p.tiles[tiles.Tile{Letter: key, State: p.style[known[key]]}])
		}
		lines[i] = line.String()
	}
	return lines
}

func usedLetters(v table.View, alphabet []rune, known map[rune]wordle.Mark) (lines []string) {
	var groups [wordle.Correct + 1][]string
	for _, letter := range alphabet {
		mark := known[letter]
		groups[mark] = append(groups[mark], string(letter))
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
