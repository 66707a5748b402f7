package paint

import (
	"strings"

	"parlor/commands"
	"parlor/commands/view"
	"parlor/commands/wordle/tiles"
	"parlor/engines/domain"
	"parlor/engines/wordle"
)

// Setting names the player's choice of style among their settings.
const Setting = "colors"

// Style is a way of showing marks, by its value in the settings.
type Style string

// The styles. Text is for screen readers.
const (
	Standard   Style = "standard"
	ColorBlind Style = "colorblind"
	Text       Style = "text"
)

// Styles lists every style.
var Styles = []Style{Standard, ColorBlind, Text}

// StyleFor returns the style that a player has chosen, or else Standard.
func StyleFor(settings domain.Settings) Style {
	if s := Style(settings[Setting]); s == ColorBlind || s == Text {
		return s
	}
	return Standard
}

func (s Style) state(mark wordle.Mark) tiles.State {
	if s == ColorBlind {
		return [...]tiles.State{tiles.Unused, tiles.Absent, tiles.PresentShaped, tiles.CorrectShaped}[mark]
	}
	return [...]tiles.State{tiles.Unused, tiles.Absent, tiles.Present, tiles.Correct}[mark]
}

// Square returns a mark's Unicode emoji. Text has the standard ones, for where words will not do.
func (s Style) Square(mark wordle.Mark) string { return s.state(mark).Square() }

// Mark returns a mark's square or, in Text, its words.
func (s Style) Mark(v view.View, mark wordle.Mark) string {
	if s == Text {
		return v.Say(markNames[mark])
	}
	return s.Square(mark)
}

// Legend returns the line that explains the colour-blind squares, and no line for another style.
func (s Style) Legend(v view.View) []string {
	if s != ColorBlind {
		return nil
	}
	return []string{commands.Small(commands.Dotted(
		s.Square(wordle.Correct)+" "+Text.Mark(v, wordle.Correct),
		s.Square(wordle.Present)+" "+Text.Mark(v, wordle.Present),
		s.Square(wordle.Absent)+" "+Text.Mark(v, wordle.Absent),
	))}
}

// pattern draws marks without their letters.
func (s Style) pattern(v view.View, pattern wordle.Pattern) string {
	marks := make([]string, len(pattern))
	for i, mark := range pattern {
		marks[i] = s.Mark(v, mark)
	}
	if s == Text {
		return strings.Join(marks, ", ")
	}
	return strings.Join(marks, "")
}
