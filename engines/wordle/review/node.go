package review

import (
	"encoding/binary"
	"slices"

	"parlor/engines/wordle"
)

// choice is a guess and the cost of the best play found that starts with it.
type choice struct {
	guess *candidate
	tier  tier
	cost  cost
}

// price is what choices are compared by.
func (c choice) price() cost { return c.cost + c.tier.surcharge() }

// node is a position in a search, and what is known of it so far.
type node struct {
	left  []*candidate
	tries int

	// In hard mode a row repeats every hint before it, so the latest row alone
	// says what may be guessed. Otherwise hints is zero.
	hints  wordle.Row
	parent *node

	pools      [tiers][]*candidate // nil until needed
	shortlists [tiers]shortlist

	best    choice
	breadth int  // of the search that found best; 0 before any
	settled bool // a broader search would find nothing better
}

// child returns the node in which left remains after a guess in n. Positions that
// play alike share a node, however they were reached.
func (s *search) child(n *node, guess *candidate, left []*candidate) *node {
	s.used += workToVisit
	key := s.nodeKey[:0]
	key = append(key, byte(n.tries))
	var hints wordle.Row
	if s.hard {
		hints = withoutGreys(wordle.Row{Guess: guess.word, Pattern: wordle.Score(guess.word, left[0].word)})
		key = append(key, byte(encode(hints.Pattern)))
		for _, l := range hints.Guess {
			key = binary.AppendUvarint(key, uint64(l))
		}
	}
	for _, c := range left {
		key = binary.AppendUvarint(key, uint64(c.id))
	}
	s.nodeKey = key

	child := s.nodes[string(key)]
	if child == nil {
		child = &node{left: left, tries: n.tries - 1, hints: hints, parent: n}
		s.nodes[string(key)] = child
	}
	return child
}

// withoutGreys blanks the letters that hard mode ignores.
func withoutGreys(row wordle.Row) wordle.Row {
	for i, mark := range row.Pattern {
		if mark == wordle.Absent {
			row.Guess[i] = 0
		}
	}
	return row
}

// pool returns the words of a tier that may be guessed in n.
func (s *search) pool(n *node, t tier) []*candidate {
	if n == nil || !s.hard {
		return s.pools[t]
	}
	if n.pools[t] == nil {
		wider := s.pool(n.parent, t)
		n.pools[t] = s.allowed(wider, n.hints)
		s.used += work(len(wider)) + work(len(n.pools[t]))*workToAllow
	}
	return n.pools[t]
}

// allowed returns the words of a pool that hard mode accepts after a row.
func (s *search) allowed(pool []*candidate, row wordle.Row) []*candidate {
	var needed letterBits
	for i, l := range row.Guess {
		if row.Pattern[i] >= wordle.Present {
			needed |= 1 << s.slot(l)
		}
	}
	green := slices.Index(row.Pattern[:], wordle.Correct)
	if needed == 0 {
		return pool
	}
	rows, kept := []wordle.Row{row}, s.kept[:0]
	for _, c := range pool {
		// Most words lack a letter or move the first green, which is much quicker to see.
		if c.letters&needed != needed || green >= 0 && c.word[green] != row.Guess[green] {
			continue
		}
		if wordle.CheckHard(rows, c.word) == nil {
			kept = append(kept, c)
		}
	}
	s.kept = kept
	return append([]*candidate{}, kept...) // never nil, which would mean not worked out yet
}
