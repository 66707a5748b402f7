package review

import "parlor/engines/wordle"

const topGrade = 99

// grade judges a row that was played in p, where the solver's choice was advice.
func (s solver) grade(p position, row wordle.Row, advice wordle.Word) Step {
	played, advised := split(row.Guess, p.left), split(advice, p.left)
	outcome := encode(row.Pattern)
	step := Step{
		Guess:   row.Guess,
		Pattern: row.Pattern,
		Before:  len(p.left),
		After:   played.left(outcome),
		Best:    advice,
		Luck:    luck(&played, outcome),
	}
	listed, fits := played.canWin(), p.fits(row.Guess)

	if p.lastTry() {
		// It is too late to learn anything: a guess can win or it cannot.
		if fits {
			step.Skill = topGrade
		}
		if listed {
			step.Best = row.Guess
		}
		return step
	}

	mine, best := s.cost(&played), s.cost(&advised)
	if mine <= best {
		step.Best = row.Guess
	}
	if fits && !listed {
		mine -= s.chanceToWin(&played)
	}
	step.Skill = skill(mine, best, s.effort[len(p.left)])
	return step
}

// chanceToWin is what a guess would save if it were one of the words in its
// smallest group. A player cannot know which words are on the answer list.
func (s solver) chanceToWin(g *groups) cost {
	smallest := len(s.effort) - 1
	for _, size := range g {
		if size > 0 {
			smallest = min(smallest, int(size))
		}
	}
	return s.effort[smallest] - s.effort[smallest-1]
}

// skill places a cost between that of a wasted guess and that of the best one.
func skill(mine, best, wasted cost) int {
	return int(min(topGrade*(wasted-mine)/(wasted-best), topGrade))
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
