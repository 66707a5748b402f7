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
	root  *node
	hard  bool
	nodes map[string]*node
	used  work
	limit work // for used, in this pass

	// Buffers.
	splitter splitter
	nodeKey  []byte
	byTile   [tileKinds]telling
	sums     []telling
	sifted   []*candidate
	kept     []*candidate
}

func (p position) search() *search {
	root := &node{left: p.left, tries: p.tries()}
	if p.hard && len(p.rows) > 0 {
		root.hints = p.rows[len(p.rows)-1]
	}
	return &search{solver: p.solver, root: root, hard: p.hard, nodes: map[string]*node{}, splitter: splitter{letters: p.solver.size}}
}

// advice is the solver's choice in a position, and the work that it took.
type advice struct {
	guess wordle.Word
	cost  cost
	work  work
}

// advise returns the best guess that a search finds.
func (p position) advise(b budget) advice {
	if obvious(len(p.left), p.tries()) {
		return advice{guess: p.left[0].word, cost: floor(len(p.left), p.tries())}
	}
	s := p.search()
	n := s.root
	s.widen(b, func(breadth int) (settled, risky bool) {
		s.solve(n, breadth)
		return n.settled, n.best.cost.lost() > 0
	})
	return advice{n.best.guess.word, n.best.cost, s.used}
}

// costOf returns the cost of the best play that it finds after a guess which
// leaves these groups. It searches longer if the guess seems riskier than the best.
func (s *search) costOf(guess *candidate, groups [][]*candidate, best cost) (c cost) {
	s.widen(gradeBudget, func(breadth int) (settled, risky bool) {
		c, settled = s.play(s.root, guess, groups, breadth, unbounded)
		return settled, riskier(c, best, len(s.root.left))
	})
	return c
}

func (s *search) widen(b budget, pass func(breadth int) (settled, risky bool)) {
	s.limit = b.games
	for breadth := 1; ; breadth *= widening {
		settled, risky := pass(breadth)
		if !risky {
			s.limit = b.guesses
		}
		if settled || s.spent() {
			return
		}
	}
}

func (s *search) spent() bool { return s.used >= s.limit }

// solve sets n.best to the best of the most promising guesses, up to breadth of
// each tier. Out of budget, it keeps what it has, or else takes the first.
func (s *search) solve(n *node, breadth int) {
	if n.settled || n.breadth >= breadth || n.breadth > 0 && s.spent() {
		return
	}
	best, settled := choice{cost: unbounded}, true
	try := func(guess *candidate, t tier) {
		s.used += workToVisit + work(len(n.left))*workToGroup
		c, sure := s.play(n, guess, s.partition(guess, n.left), max(breadth/widening, 1), best.price()-t.surcharge())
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
func (s *search) play(n *node, guess *candidate, groups [][]*candidate, breadth int, bound cost) (total cost, settled bool) {
	tries := n.tries - 1
	total, settled = cost(len(n.left))*oneGuess, true
	for _, group := range groups {
		total += floor(len(group), tries)
	}
	for _, group := range groups {
		if total >= bound || obvious(len(group), tries) { // the later groups are no larger
			break
		}
		child := s.child(n, guess, group)
		s.solve(child, breadth)
		total += child.best.cost - floor(len(group), tries)
		settled = settled && child.settled
	}
	return total, settled
}
