package review

import (
	"math"

	"parlor/engines/wordle"
)

// cost is a number of guesses, in thousandths. Whole numbers make equal guesses
// tie exactly, in whatever order their groups are added up.
type cost int64

const oneGuess cost = 1000

// crowding is how fast a group gets harder than the ideal, in which one guess
// tells all of its words apart.
var crowding = 0.024

// solver picks guesses by looking one guess ahead.
type solver struct {
	// effort estimates, by a group's size, the guesses that it takes to find
	// each of its words, added up.
	effort []cost
}

// newSolver returns a solver for up to most possible answers.
func newSolver(most int) solver {
	effort := make([]cost, most+1)
	for size := 1; size <= most; size++ {
		n := float64(size)
		guesses := 2*n - 1 + crowding*n*math.Log(n)*math.Log(max(n-1, 1))
		effort[size] = cost(math.Round(guesses * float64(oneGuess)))
	}
	return solver{effort}
}

// cost is the effort that a guess leaves to be made.
func (s solver) cost(g *groups) cost {
	var total cost
	for _, size := range g[:solved] {
		total += s.effort[size]
	}
	return total
}

// best returns the cheapest guess that the position allows, out of the words
// that are left and then the pool. The first of equals wins.
func (s solver) best(p position, pool []wordle.Word) wordle.Word {
	if len(p.left) <= 2 || p.lastTry() {
		return p.left[0] // nothing beats a try at the answer, and any will do
	}
	splitter := newSplitter(p.left)
	best, lowest := p.left[0], cost(math.MaxInt64)
	for _, guess := range pool {
		if !p.allows(guess) {
			continue
		}
		groups := splitter.split(guess)
		if c := s.cost(&groups)*2 - cost(groups[solved]); c < lowest {
			best, lowest = guess, c
		}
	}
	return best
}
