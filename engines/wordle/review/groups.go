package review

import "parlor/engines/wordle"

// code is a pattern as a number in base 3, one digit a tile.
type code uint8

const solved code = 242 // five greens, and the greatest code

func encode(p wordle.Pattern) code {
	var c code
	for _, mark := range p {
		c = 3*c + code(mark-wordle.Absent)
	}
	return c
}

// groups counts possible answers by the pattern that each would give a guess.
// It has a slot for every byte, which spares the bounds checks.
type groups [256]int32

// split groups words by how they colour one guess. For many, use a splitter.
func split(guess wordle.Word, words []wordle.Word) (g groups) {
	for _, w := range words {
		g[encode(wordle.Score(guess, w))]++
	}
	return g
}

// canWin reports whether the guess is one of the words.
func (g *groups) canWin() bool { return g[solved] > 0 }

// left is how many words remain after an outcome.
func (g *groups) left(outcome code) int {
	if outcome == solved {
		return 0
	}
	return int(g[outcome])
}
