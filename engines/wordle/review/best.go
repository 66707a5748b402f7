package review

import (
	"slices"

	"parlor/engines/wordle"
)

// The few cheapest guesses get a closer look, unless so many words are left
// that it would be slow.
const (
	shortlistLength = 10
	closerLookLimit = 500
)

// option is a guess with its estimated cost.
type option struct {
	guess  wordle.Word
	cost   cost
	canWin bool
}

// beats prefers the cheaper option, and of equals the one that could win now.
func (o option) beats(other option) bool {
	return o.cost < other.cost || o.cost == other.cost && o.canWin && !other.canWin
}

// best returns the guess to play in p. The pool must include the words left.
func (s solver) best(p position, pool []wordle.Word) wordle.Word {
	if len(p.left) <= 2 || p.lastTry() {
		return p.left[0] // nothing beats a try at the answer, and any will do
	}
	options := s.shortlist(p, pool)
	if len(p.left) > closerLookLimit {
		return options[0].guess
	}
	var best option
	for i, o := range options {
		o.cost = s.closerCost(o.guess, p.left)
		if i == 0 || o.beats(best) {
			best = o
		}
	}
	return best.guess
}

// shortlist returns the cheapest guesses that p allows, best first. Equals keep
// the pool's order.
func (s solver) shortlist(p position, pool []wordle.Word) []option {
	splitter := newSplitter(p.left)
	options := make([]option, 0, shortlistLength+1)
	var g groups
	for _, guess := range pool {
		if !p.allows(guess) {
			continue
		}
		splitter.split(guess, &g)
		o := option{guess, s.cost(&g), g.canWin()}
		rank := len(options)
		for rank > 0 && o.beats(options[rank-1]) {
			rank--
		}
		options = slices.Insert(options, rank, o)
		options = options[:min(len(options), shortlistLength)]
	}
	return options
}
