package review

import "parlor/engines/wordle"

const (
	// enough is how many guesses are worth trying just to save guesses. To save
	// a game, all are.
	enough = 20

	// widening is how many times broader each pass is than the one before, and
	// how many times narrower each turn is than the turn before.
	widening = 4
)

// search plays out the games that can follow one position, in ever broader
// passes until it is settled or out of budget. Wherever it stops, a cost is that
// of a real way to play, so a cost with no lost game is a fact, not an estimate.
// It is not safe for concurrent use.
type search struct {
	*solver
	root     *node
	hard     bool
	nodes    map[nodeKey]*node
	splitter splitter
	scratch  []candidate // reused by allowed, which then allocates only what it keeps
	budget   work
	used     work // by all passes so far
}

func (s *solver) search(p position) *search {
	root := &node{left: p.left, tries: p.tries()}
	if p.hard && len(p.rows) > 0 {
		root.hints = p.rows[len(p.rows)-1]
	}
	return &search{solver: s, root: root, hard: p.hard, nodes: map[nodeKey]*node{}, splitter: newSplitter(s.alphabet)}
}

// advise returns the best guess that it finds.
func (s *search) advise(budget work) choice {
	n := s.root
	if obvious(len(n.left), n.tries) {
		return choice{guess: n.left[0], cost: floor(len(n.left), n.tries)}
	}
	s.widen(budget, func(breadth int) bool {
		s.solve(n, breadth)
		return n.settled
	})
	return n.best
}

// costOf returns the cost of the best play that it finds after a guess which
// leaves these groups.
func (s *search) costOf(guess wordle.Word, groups [][]wordle.Word, budget work) (c cost) {
	s.widen(budget, func(breadth int) (settled bool) {
		c, settled = s.play(s.root, guess, groups, breadth, unbounded)
		return settled
	})
	return c
}

func (s *search) widen(budget work, pass func(breadth int) (settled bool)) {
	s.budget = budget
	for breadth := 1; ; breadth *= widening {
		settled := pass(breadth)
		if settled || s.spent() {
			s.used += budget - s.budget
			return
		}
	}
}

func (s *search) spent() bool { return s.budget <= 0 }

// solve sets n.best to the best of the most promising guesses, up to breadth of
// each tier. Out of budget, it keeps what it has, or else takes the first.
func (s *search) solve(n *node, breadth int) {
	if n.settled || n.breadth >= breadth || n.breadth > 0 && s.spent() {
		return
	}
	best, settled := choice{cost: unbounded}, true
	try := func(guess wordle.Word, t tier) {
		s.budget -= workToVisit + work(len(n.left))*workToGroup
		c, sure := s.play(n, guess, partition(guess, n.left), max(breadth/widening, 1), best.price()-t.surcharge())
		if tried := (choice{guess, t, c}); tried.price() < best.price() {
			best = tried
		}
		settled = settled && sure
	}
	mustStop := func() bool { return s.spent() && best.cost < unbounded }

	if n.breadth > 0 {
		try(n.best.guess, n.best.tier) // the last pass's best gives the others a tight bound
	}
	for t := range tiers {
		if best.price() < t.surcharge() {
			break
		}
		if mustStop() {
			settled = false
			break
		}
		// Asking for one guess too many shows whether this pass leaves any untried.
		for i, o := range s.shortlist(n, t, max(breadth, enough)+1) {
			if i >= enough && best.price() < t.surcharge()+rareWord {
				break // best loses no game, so more guesses could only save turns
			}
			if i == breadth || mustStop() {
				settled = false
				break
			}
			try(o.guess, t)
		}
	}
	n.best, n.breadth, n.settled = best, breadth, settled
}

// play returns the cost of a guess in n, solving each group that it leaves. It
// gives up once the cost reaches bound.
func (s *search) play(n *node, guess wordle.Word, groups [][]wordle.Word, breadth int, bound cost) (total cost, settled bool) {
	tries := n.tries - 1
	total, settled = cost(len(n.left))*oneGuess, true
	for _, group := range groups {
		total += floor(len(group), tries)
	}
	for _, group := range groups {
		if total >= bound {
			break
		}
		if obvious(len(group), tries) {
			continue
		}
		child := s.child(n, wordle.Row{Guess: guess, Pattern: wordle.Score(guess, group[0])}, group)
		s.solve(child, breadth)
		total += child.best.cost - floor(len(group), tries)
		settled = settled && child.settled
	}
	return total, settled
}
