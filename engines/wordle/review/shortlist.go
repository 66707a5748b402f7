package review

import "slices"

type option struct {
	guess    *candidate
	estimate estimate
}

// shortlist is the most promising guesses, best first. Equals keep their order.
type shortlist struct {
	options []option
	limit   int
}

// cutoff is the estimate that a guess must beat to get on the list.
func (l *shortlist) cutoff() estimate {
	if len(l.options) < l.limit {
		return hopeless
	}
	return l.options[l.limit-1].estimate
}

func (l *shortlist) offer(guess *candidate, e estimate) {
	if e >= l.cutoff() {
		return
	}
	rank, _ := slices.BinarySearchFunc(l.options, e+1, func(o option, e estimate) int { return int(o.estimate - e) })
	l.options = slices.Insert(l.options[:min(len(l.options), l.limit-1)], rank, option{guess, e})
}

// perfect reports whether the first option tells all the words apart, or does as
// well by its chance of winning. No probe can beat such a guess.
func (l *shortlist) perfect() bool { return len(l.options) > 0 && l.options[0].estimate <= 0 }

// shortlist returns the guesses of a tier to try in n. It returns fewer than
// limit only if no guess that it leaves out can be better.
func (s *search) shortlist(n *node, t tier, limit int) []option {
	w := s.crowding
	if n.tries == 2 {
		w, limit = s.clashes, 1
	}
	l := &n.shortlists[t]
	if l.limit >= limit || l.perfect() {
		return l.options
	}
	sifting := n.tries > 2 // with two tries left, the order must be exact
	*l = s.rank(n, t, w, limit, sifting)
	if sifting && len(l.options) < limit && !l.perfect() && len(s.pool(n, t)) > s.keep(n, t, limit) {
		*l = s.rank(n, t, w, limit, false) // a short list must be a complete one
	}
	return l.options
}

// keep is how many guesses sifting leaves: more in the position that is advised on.
func (s *search) keep(n *node, t tier, limit int) int {
	if n == s.root {
		return limit + max(len(s.pools[t])/8, 50)
	}
	return limit + max(len(s.pools[t])/32, 20)
}

// rank weighs the guesses of a tier, or just those that sifting leaves.
func (s *search) rank(n *node, t tier, w *weights, limit int, sifting bool) shortlist {
	l := shortlist{limit: limit}
	told := false
	thin := func(pool []*candidate) []*candidate {
		keep := s.keep(n, t, limit)
		if !sifting || len(pool) <= keep {
			return pool
		}
		if !told {
			s.byTile, told = s.tellings(n.left), true
			s.used += workToTell
		}
		return s.sift(pool, &s.byTile, keep)
	}
	s.splitter.reset(n.left)

	// The possible answers come first: they win ties, and a perfect one makes probes needless.
	if t == familiar {
		for _, winner := range thin(n.left) {
			e, _ := s.splitter.weigh(winner, w, hopeless)
			l.offer(winner, e-wholeGuess)
			if e == 0 {
				break // nothing can beat it
			}
		}
	}
	if !l.perfect() {
		for _, guess := range thin(s.pool(n, t)) {
			if e, probe := s.splitter.weigh(guess, w, l.cutoff()); probe {
				l.offer(guess, e)
			}
			if l.perfect() {
				break
			}
		}
	}
	if l.perfect() {
		l.options = l.options[:1]
	}
	s.used += s.splitter.work
	return l
}
