package review

import (
	"slices"

	"parlor/engines/wordle"
)

// work is an amount of searching, in units of one word coloured by a splitter.
// Unlike a clock, it stops a search at the same place on every machine.
type work int

// What the other parts of a search take, roughly.
const (
	workToWeigh work = 20  // a guess, besides its colouring
	workToAllow work = 100 // a guess that hard mode accepts
	workToGroup work = 60  // a word, once a guess is played
	workToVisit work = 500 // a position
)

// The budgets keep the slowest review under a tenth of a second.
const (
	openerBudget work = 14e6
	adviceBudget work = 6e6
	gradeBudget  work = 3e6

	// reportBudget is for a whole report. Other players' skill gets what the rest leaves.
	reportBudget work = 62e6
)

// tier says how readily a word is advised.
type tier int

const (
	familiar tier = iota
	rare          // only where it loses fewer games than any familiar word
	tiers
)

func (t tier) surcharge() cost { return cost(t) * rareWord }

// solver holds what all searches in a language share. It never changes.
type solver struct {
	alphabet alphabet
	pools    [tiers][]candidate
	crowding *weights
	clashes  *weights
}

// newSolver returns a solver for up to most possible answers.
func newSolver(familiarWords, rareWords []wordle.Word, most int) *solver {
	a := newAlphabet(familiarWords, rareWords)
	return &solver{
		alphabet: a,
		pools:    [tiers][]candidate{familiar: a.candidates(familiarWords), rare: a.candidates(rareWords)},
		crowding: crowdingWeights(most),
		clashes:  clashWeights(most),
	}
}

// solverFor returns a solver to which the answers of d are the familiar words.
func solverFor(d *wordle.Dictionary) *solver {
	answers := d.Answers()
	most := len(answers) + 1 // a game may bring an answer of its own
	return newSolver(answers, slices.DeleteFunc(d.Guesses(), d.IsAnswer), most)
}

// budget is the work that advice in p may take.
func (p position) budget() work {
	switch {
	case len(p.rows) == 0:
		return openerBudget
	case len(p.rows) == 1 && p.hard:
		return 3 * adviceBudget // the turn on which most traps can still be avoided
	default:
		return adviceBudget
	}
}
