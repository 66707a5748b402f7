package review

import (
	"slices"

	"parlor/engines/wordle"
)

const topGrade = 99

// A guess that loses no more games than the advice scores safeGrade or more, and
// a riskier one scores less. Where even the advice loses one game in ten, nearly
// every guess is riskier, so the boundary moves up to safestGrade.
const (
	safeGrade   = 25
	safestGrade = 90
)

// grade is the judgement of a guess, and the work that it took with the advice's.
type grade struct {
	best  wordle.Word
	skill int32
	work  work
}

// grade judges a guess against the advice in p.
func (p position) grade(word wordle.Word, best advice) grade {
	guess, words := p.solver.candidate(word), len(p.left)
	groups, fits := p.solver.partition(guess, p.left), p.fits(word)
	switch {
	case word == best.guess:
		return grade{word, topGrade, best.work}
	case !fits && (p.tries() == 1 || len(groups[0]) == words):
		return grade{best.guess, 0, best.work} // it cannot win, and tells nothing that can be used
	}

	s := p.search()
	mine := s.costOf(guess, groups, best.cost)
	if mine <= best.cost {
		return grade{word, topGrade, best.work + s.used}
	}
	if fits && !slices.ContainsFunc(p.left, func(c *candidate) bool { return c.word == word }) {
		// A player cannot know the answer list, so the guess counts as one of
		// the words in its smallest group.
		smallest := len(groups) - 1
		groups[smallest] = groups[smallest][1:]
		mine = min(mine, s.costOf(guess, groups, best.cost))
	}
	return grade{best.guess, int32(skill(mine, best.cost, words)), best.work + s.used}
}

// riskier reports whether a cost loses more games than the best one. A search of
// a hundred words or more is too rough to judge by one game.
func riskier(mine, best cost, words int) bool { return mine.lost()-best.lost() >= max(words/50, 1) }

// skill grades a cost against the best one, with some words left.
func skill(mine, best cost, words int) int {
	if mine <= best {
		return topGrade
	}
	boundary := safeGrade
	if 10*best.lost() >= words {
		boundary = safestGrade
	}
	if riskier(mine, best, words) {
		return (boundary - 1) * (words - mine.lost()) / (words - best.lost())
	}
	// A wasted turn costs one more guess for each word.
	extra := min(max(mine.guesses()-best.guesses(), 1), words)
	return boundary + (topGrade-boundary)*(words-extra)/words
}

// luck is the percentage of possible answers that would have left more words
// than outcome did, where those that would have left as many count half.
func luck(g *groups, outcome code) int {
	var words, halves int
	for other := range solved + 1 {
		size := int(g[other])
		words += size
		switch {
		case g.left(other) > g.left(outcome):
			halves += 2 * size
		case g.left(other) == g.left(outcome):
			halves += size
		}
	}
	return 50 * halves / words
}
