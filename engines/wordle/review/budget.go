package review

// work is an amount of searching, in units of one word coloured by a splitter.
// Unlike a clock, it stops a search at the same place on every machine.
type work int

// What the other parts of a search take, roughly.
const (
	workToSift  work = 3   // a guess
	workToWeigh work = 20  // a guess, besides its colouring
	workToAllow work = 100 // a guess that hard mode accepts
	workToGroup work = 25  // a word, once a guess is played
	workToVisit work = 300 // a position
	workToTell  work = 3e3 // a position's tiles, before sifting
)

// budget is the work that a search may take: little to save guesses, and more
// while it has a game to save.
type budget struct{ guesses, games work }

var (
	openerBudget = budget{guesses: 6e6, games: 14e6}
	trapBudget   = budget{guesses: 1.5e6, games: 12e6}
	adviceBudget = budget{guesses: 1.5e6, games: 6e6}
	gradeBudget  = budget{guesses: 0.5e6, games: 3e6}
)

// reportBudget is for a whole report. Other players' skill gets what the rest leaves.
const reportBudget work = 30e6

// budget is for the advice in p.
func (p position) budget() budget {
	switch {
	case len(p.rows) == 0:
		return openerBudget
	case len(p.rows) == 1 && p.hard:
		return trapBudget // the turn on which most traps can still be avoided
	default:
		return adviceBudget
	}
}
