package review

import (
	"slices"

	"parlor/engines/wordle"
)

// position is what a player knows before a guess. It does not hold the answer,
// so advice cannot lean on hindsight.
type position struct {
	rows []wordle.Row
	left []wordle.Word // the answers that fit every row
	hard bool
}

// after returns the position once row is played, and leaves p intact.
func (p position) after(row wordle.Row) position {
	p.rows = slices.Concat(p.rows, []wordle.Row{row})
	p.left = slices.DeleteFunc(slices.Clone(p.left), func(w wordle.Word) bool { return rulesOut(row, w) })
	return p
}

// fits reports whether w could be the answer, going by the colours alone.
func (p position) fits(w wordle.Word) bool {
	return !slices.ContainsFunc(p.rows, func(row wordle.Row) bool { return rulesOut(row, w) })
}

// tries is how many guesses may still be made.
func (p position) tries() int { return wordle.Tries - len(p.rows) }

func rulesOut(row wordle.Row, w wordle.Word) bool {
	return wordle.Score(row.Guess, w) != row.Pattern
}
