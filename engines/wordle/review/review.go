// Package review grades a game of Wordle guess by guess, against a solver that
// knows only what the player knew. docs/review.md states the formulas.
package review

import (
	"slices"
	"sync"

	"parlor/engines/wordle"
)

// Step is the review of one guess.
type Step struct {
	Guess   wordle.Word
	Pattern wordle.Pattern

	// Before and After count the answers that were still possible. After the
	// winning guess there are none.
	Before, After int

	// Best is the solver's choice, or Guess if that was as good. It is on the
	// answer list unless another accepted word loses fewer games.
	Best wordle.Word

	// Skill and Luck run from 0 to 99. Even luck is 50.
	Skill, Luck int
}

// Reviewer reviews games of one language. It is safe for concurrent use.
type Reviewer struct {
	answers []wordle.Word
	solver  *solver
	openers map[bool]func() choice // by hard mode; kept, since the first advice is slow and never changes
}

// New returns a Reviewer for d. It searches nothing until the first review.
func New(d *wordle.Dictionary) *Reviewer {
	r := &Reviewer{answers: d.Answers(), solver: solverFor(d), openers: map[bool]func() choice{}}
	for _, hard := range []bool{false, true} {
		r.openers[hard] = sync.OnceValue(func() choice {
			p := position{left: r.answers, hard: hard}
			return r.solver.search(p).advise(p.budget())
		})
	}
	return r
}

// Review returns a Step for each guess of a valid game. An answer that has
// since left the list counts as one more word on it.
func (r *Reviewer) Review(g wordle.Game) []Step {
	p := position{left: r.answers, hard: g.Hard}
	listed := slices.Contains(r.answers, g.Answer)
	if !listed {
		p.left = slices.Concat(r.answers, []wordle.Word{g.Answer})
	}
	steps := make([]Step, len(g.Guesses))
	for i, row := range g.Rows() {
		s := r.solver.search(p)
		var advice choice
		if i == 0 && listed {
			advice = r.openers[g.Hard]()
		} else {
			advice = s.advise(p.budget())
		}
		steps[i] = s.grade(p, row, advice)
		p = p.after(row)
	}
	return steps
}
