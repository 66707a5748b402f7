package review

import "parlor/engines/wordle"

const topGrade = 99

// A guess that loses no more games than the advice scores safeGrade or more, and
// a riskier one scores less. Where even the advice loses one game in ten, nearly
// every guess is riskier, so the boundary moves up to safestGrade.
const (
	safeGrade   = 25
	safestGrade = 90
)

// grade judges a row that was played in p, the position that s searches.
func (s *search) grade(p position, row wordle.Row, advice choice) Step {
	sizes, outcome := split(row.Guess, p.left), encode(row.Pattern)
	step := Step{
		Guess:   row.Guess,
		Pattern: row.Pattern,
		Before:  len(p.left),
		After:   sizes.left(outcome),
		Best:    advice.guess,
		Luck:    luck(&sizes, outcome),
	}
	groups, fits := partition(row.Guess, p.left), p.fits(row.Guess)
	if !fits && (p.tries() == 1 || len(groups[0]) == len(p.left)) {
		return step // no skill: it cannot win, and tells nothing that can be used
	}

	mine := advice.cost
	if row.Guess != advice.guess {
		mine = s.costOf(row.Guess, groups, gradeBudget)
	}
	if mine <= advice.cost {
		step.Best = row.Guess
	} else if fits && !sizes.canWin() {
		// A player cannot know the answer list, so the guess counts as one of
		// the words in its smallest group.
		smallest := len(groups) - 1
		groups[smallest] = groups[smallest][1:]
		mine = min(mine, s.costOf(row.Guess, groups, s.budget))
	}
	step.Skill = skill(mine, advice.cost, len(p.left))
	return step
}

// skill grades a cost against the best one, with some words left.
func skill(mine, best cost, words int) int {
	if mine <= best {
		return topGrade
	}
	boundary := safeGrade
	if 10*best.lost() >= words {
		boundary = safestGrade
	}
	// A search of a hundred words or more is too rough to judge by one game.
	if mine.lost()-best.lost() >= max(words/50, 1) {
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
