package review

import (
	"slices"

	"parlor/engines/wordle"
)

type option struct {
	guess    wordle.Word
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
	l.options = slices.Insert(l.options[:min(len(l.options), l.limit-1)], rank, option{guess.word, e})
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
	*l = shortlist{limit: limit}

	// The possible answers come first: they win ties, and a perfect one makes probes needless.
	if t == familiar {
		winners := s.sift(n, s.alphabet.candidates(n.left), limit)
		s.splitter.reset(n.left)
		for i := range winners {
			e, _ := s.splitter.weigh(&winners[i], w, hopeless)
			l.offer(&winners[i], e-wholeGuess)
		}
	}
	if !l.perfect() {
		s.offerProbes(l, s.sift(n, s.pool(n, t), limit), n.left, w)
	}
	if l.perfect() {
		l.options = l.options[:1]
	}
	s.budget -= s.splitter.work
	s.splitter.work = 0
	return l.options
}

// offerProbes offers l the guesses that cannot win but tell some words apart.
func (s *search) offerProbes(l *shortlist, pool []candidate, words []wordle.Word, w *weights) {
	s.splitter.reset(words)
	for i := 0; i < len(pool) && !l.perfect(); i++ {
		if e, probe := s.splitter.weigh(&pool[i], w, l.cutoff()); probe {
			l.offer(&pool[i], e)
		}
	}
}

// sift drops the guesses that do poorly on a sample of the words left, if there
// are very many. It keeps well over limit.
func (s *search) sift(n *node, pool []candidate, limit int) []candidate {
	const many, stride, margin = 250, 5, 150
	if len(n.left) < many || len(pool) <= limit+margin {
		return pool
	}
	sample := make([]wordle.Word, 0, len(n.left)/stride+1)
	for run := range slices.Chunk(n.left, stride) {
		sample = append(sample, run[0])
	}
	s.splitter.reset(sample)
	l := shortlist{limit: limit + margin}
	for i := range pool {
		e, _ := s.splitter.weigh(&pool[i], s.crowding, l.cutoff())
		l.offer(&pool[i], e)
	}
	kept := make([]candidate, len(l.options))
	for i, o := range l.options {
		kept[i] = s.alphabet.candidate(o.guess)
	}
	return kept
}
