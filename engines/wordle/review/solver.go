package review

import (
	"math"

	"parlor/engines/wordle"
)

// cost is a number of guesses, added up over the possible answers, in
// thousandths. Whole numbers tie exactly, in whatever order they are added.
type cost int64

const oneGuess cost = 1000

// crowding is how much harder a large group is than the ideal one, in which
// guessing any word tells all the others apart.
const crowding = 0.15

// solver estimates what guesses cost and picks the cheapest.
type solver struct {
	effort []cost // of finding the words of a group, by its size
}

// newSolver returns a solver for up to most possible answers.
func newSolver(most int) solver {
	effort := make([]cost, most+1)
	for size := 1; size <= most; size++ {
		n := float64(size)
		guesses := 2*n - 1 + crowding*(n-2)*math.Log(n)
		effort[size] = cost(math.Round(guesses * float64(oneGuess)))
	}
	return solver{effort}
}

// cost is the effort that remains after a guess, going by its groups' sizes.
func (s solver) cost(g *groups) cost {
	var total cost
	for _, size := range g[:solved] {
		total += s.effort[size]
	}
	return total
}

// closerCost is cost with a look inside the groups: three words that differ
// in one letter take longer to find than three that have little in common.
func (s solver) closerCost(guess wordle.Word, left []wordle.Word) cost {
	var byCode [solved + 1][]wordle.Word
	for _, w := range left {
		c := encode(wordle.Score(guess, w))
		byCode[c] = append(byCode[c], w)
	}
	var total cost
	for _, group := range byCode[:solved] {
		if len(group) == 0 {
			continue
		}
		// A word from outside the group gives up the chance of winning at once.
		lowest := s.effort[len(group)] + oneGuess
		for _, next := range group {
			g := split(next, group)
			lowest = min(lowest, cost(len(group))*oneGuess+s.cost(&g))
		}
		total += lowest
	}
	return total
}
