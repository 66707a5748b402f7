package review

import (
	"slices"

	"parlor/engines/wordle"
)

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

// split counts words by how they colour one guess. For many, use a splitter.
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

// partition returns the groups of words that can remain after a guess, largest
// first. The guess itself is in none.
func partition(guess wordle.Word, words []wordle.Word) [][]wordle.Word {
	var sizes groups
	codes := make([]code, len(words))
	distinct := 0
	for i := range words {
		codes[i] = encode(wordle.Score(guess, words[i]))
		if sizes[codes[i]] == 0 {
			distinct++
		}
		sizes[codes[i]]++
	}

	all := make([][]wordle.Word, 0, distinct)
	free := make([]wordle.Word, len(words)) // one allocation, cut into the groups
	var numbers [solved]uint8               // of each code's group, from 1
	for i, c := range codes {
		if c == solved {
			continue
		}
		if numbers[c] == 0 {
			all, free = append(all, free[:0:sizes[c]]), free[sizes[c]:]
			numbers[c] = uint8(len(all))
		}
		all[numbers[c]-1] = append(all[numbers[c]-1], words[i])
	}
	slices.SortStableFunc(all, func(a, b []wordle.Word) int { return len(b) - len(a) })
	return all
}
