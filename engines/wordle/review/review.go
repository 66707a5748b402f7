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

	// Best is the solver's choice among the answers, or Guess if that was as good.
	Best wordle.Word

	// Skill and Luck run from 0 to 99. Even luck is 50.
	Skill, Luck int
}

// Reviewer reviews games of one language. It is safe for concurrent use.
type Reviewer struct {
	answers []wordle.Word
	solver  solver
	opener  func() wordle.Word // the slowest advice, and the same for every game
}

// New returns a Reviewer for d. It searches nothing until the first review.
func New(d *wordle.Dictionary) *Reviewer {
	answers := d.Answers()
	solver := newSolver(len(answers) + 1) // a game may bring an answer of its own
	return &Reviewer{
		answers: answers,
		solver:  solver,
		opener:  sync.OnceValue(func() wordle.Word { return solver.best(position{left: answers}, answers) }),
	}
}

// Review returns a Step for each guess of a valid game. An answer that has
// since left the list counts as one more word on it.
func (r *Reviewer) Review(g wordle.Game) []Step {
	answers := r.answers
	if !slices.Contains(answers, g.Answer) {
		answers = slices.Concat(answers, []wordle.Word{g.Answer})
	}
	steps := make([]Step, len(g.Guesses))
	p := position{left: answers, hard: g.Hard}
	for i, row := range g.Rows() {
		advice := r.opener()
		if i > 0 {
			advice = r.solver.best(p, answers)
		}
		steps[i] = r.solver.grade(p, row, advice)
		p = p.after(row)
	}
	return steps
}
