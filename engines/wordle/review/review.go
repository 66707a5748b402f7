// Package review grades a game of Wordle guess by guess, against a solver that
// knows only what the player knew. docs/review.md states the formulas.
package review

import "parlor/engines/wordle"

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
	solver *solver

	// A result keeps the work that it took, so that a report is the same with or without these.
	advice *memo[advice] // by position
	grades *memo[grade]  // by position and guess
	lucks  *memo[Mean]   // by game
	skills *memo[graded] // by game
}

// New returns a Reviewer for d. It searches nothing until the first review.
func New(d *wordle.Dictionary) *Reviewer {
	return &Reviewer{
		solver: newSolver(d),
		advice: &memo[advice]{size: 3000},
		grades: &memo[grade]{size: 12000},
		lucks:  &memo[Mean]{size: 750},
		skills: &memo[graded]{size: 750},
	}
}

// Without returns a Reviewer that neither advises nor counts some words. It shares
// the tables and the memory of r, so it is cheap enough to make for each review.
func (r *Reviewer) Without(words []wordle.Word) *Reviewer {
	if len(words) == 0 {
		return r
	}
	less := *r
	less.solver = r.solver.without(words)
	return &less
}

// start returns the position before a game's first guess. An answer that is not
// on the list counts as one more word on it.
func (r *Reviewer) start(g wordle.Game) position { return r.solver.including(g.Answer).start(g.Hard) }

// steps grades each guess of a valid game.
func (r *Reviewer) steps(g wordle.Game) (steps []Step, used work) {
	p := r.start(g)
	for _, row := range g.Rows() {
		next, sizes := p.play(row)
		grade, outcome := r.grade(p, row.Guess), encode(row.Pattern)
		step := Step{
			Guess:   row.Guess,
			Pattern: row.Pattern,
			Before:  len(p.left),
			After:   sizes.left(outcome),
			Best:    grade.best,
			Skill:   int(grade.skill),
			Luck:    luck(&sizes, outcome),
		}
		if step.After > 0 && step.After <= mostListed {
			step.Left = wordsOf(next.left)
		}
		steps, used, p = append(steps, step), used+grade.work, next
	}
	return steps, used
}

func (r *Reviewer) advise(p position) advice {
	compute := func() advice { return p.advise(p.budget()) }
	if obvious(len(p.left), p.tries()) {
		return compute() // not worth a place in the memo
	}
	return r.advice.find(p.key, compute)
}

func (r *Reviewer) grade(p position, guess wordle.Word) grade {
	compute := func() grade { return p.grade(guess, r.advise(p)) }
	if obvious(len(p.left), p.tries()) {
		return compute()
	}
	return r.grades.find(p.key.with("guess", guess), compute)
}
