// Package review grades a game of Wordle guess by guess, against a solver that
// knows only what the player knew. docs/review.md states the formulas.
package review

import (
	"slices"
	"sync"

	"parlor/engines/wordle"
)

// mostListed is how many words left a Step will name.
const mostListed = 10

// Step is the review of one guess.
type Step struct {
	Guess   wordle.Word
	Pattern wordle.Pattern

	// Before and After count the answers that were still possible. After the
	// winning guess there are none.
	Before, After int
	// Left is the answers that After counts, if there are ten or fewer.
	Left []wordle.Word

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
	turns   memo[turn]
	advice  memo[advised]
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

// start returns the position before a game's first guess. An answer that is not
// on the list counts as one more word on it.
func (r *Reviewer) start(g wordle.Game) position {
	if slices.Contains(r.answers, g.Answer) {
		return position{left: r.answers, hard: g.Hard}
	}
	return position{left: slices.Concat(r.answers, []wordle.Word{g.Answer}), hard: g.Hard}
}

// steps grades each guess of a valid game.
func (r *Reviewer) steps(g wordle.Game) (steps []Step, used work) {
	p := r.start(g)
	for _, row := range g.Rows() {
		t := r.turn(g, p)
		p = p.after(row)
		if t.step.After > 0 && t.step.After <= mostListed {
			t.step.Left = slices.Clone(p.left)
		}
		steps, used = append(steps, t.step), used+t.work
	}
	return steps, used
}

// turn grades the guess of g that was made in p.
func (r *Reviewer) turn(g wordle.Game, p position) turn {
	return r.turns.find(keyOf(g, len(p.rows)+1), func() turn {
		s := r.solver.search(p)
		advice := r.advise(s, p)
		// Whoever plays on from here with the solver is spared this search.
		r.advice.find(keyOf(g, len(p.rows)), func() advised { return advised{advice.guess, s.used} })
		step := s.grade(p, g.Rows()[len(p.rows)], advice)
		return turn{step, s.used}
	})
}

// advise returns the solver's choice in p, the position that s searches.
func (r *Reviewer) advise(s *search, p position) choice {
	if len(p.rows) == 0 && len(p.left) == len(r.answers) {
		s.used += openerBudget // as if this were the first review, which has to find it
		return r.openers[p.hard]()
	}
	return s.advise(p.budget())
}
