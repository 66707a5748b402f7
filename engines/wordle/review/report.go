package review

import (
	"math"

	"parlor/engines/wordle"
)

// Mean is an average of grades. The zero Mean has none.
type Mean struct {
	sum float64
	// Count is how many grades it averages.
	Count int
}

// Grade returns the mean, rounded. Count must not be 0.
func (m Mean) Grade() int { return int(math.Round(m.sum / float64(m.Count))) }

func (m *Mean) add(grade float64) { m.sum, m.Count = m.sum+grade, m.Count+1 }

// addMean adds another mean as one grade, if it has any.
func (m *Mean) addMean(other Mean) {
	if other.Count > 0 {
		m.add(other.sum / float64(other.Count))
	}
}

// Overall averages a game's guesses, or several games. Skill leaves out openers.
type Overall struct{ Skill, Luck Mean }

func overall(steps []Step) (o Overall) {
	for i, step := range steps {
		o.Luck.add(float64(step.Luck))
		if i > 0 {
			o.Skill.add(float64(step.Skill))
		}
	}
	return o
}

// Report is the whole review of a game.
type Report struct {
	Steps   []Step
	Overall Overall
	// Solver is the solver's own game with the same answer and mode.
	Solver wordle.Game
	// Others has the luck of all the other games, and the skill of the first Graded:
	// as many as the budget allows.
	Others Overall
	Graded int
}

// Report reviews a valid game beside others, each with at least one guess.
// It depends on its arguments alone.
func (r *Reviewer) Report(g wordle.Game, others []wordle.Game) Report {
	steps, reviewing := r.steps(g)
	solver, solving := r.solve(g)
	report := Report{Steps: steps, Overall: overall(steps), Solver: solver}
	report.Others, report.Graded = r.average(reportBudget-reviewing-solving, others)
	return report
}

// solve follows the solver's advice to the answer of a game that has just been reviewed.
func (r *Reviewer) solve(reviewed wordle.Game) (g wordle.Game, used work) {
	g = wordle.Game{Answer: reviewed.Answer, Hard: reviewed.Hard}
	for p := r.start(g); !g.Over(); p = p.after(g.Rows()[len(p.rows)]) {
		next := r.advise(p)
		if len(p.rows) > 0 { // the review has paid for the opener
			used += next.work
		}
		g.Guesses = append(g.Guesses, next.guess)
	}
	return g, used
}
