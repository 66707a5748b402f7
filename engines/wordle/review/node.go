package review

import (
	"slices"
	"unicode/utf8"

	"parlor/engines/wordle"
)

// choice is a guess and the cost of the best play found that starts with it.
type choice struct {
	guess wordle.Word
	tier  tier
	cost  cost
}

// price is what choices are compared by.
func (c choice) price() cost { return c.cost + c.tier.surcharge() }

// node is a position in a search, and what is known of it so far.
type node struct {
	left  []wordle.Word
	tries int

	// In hard mode a row repeats every hint before it, so the latest row alone
	// says what may be guessed. Otherwise hints is zero.
	hints  wordle.Row
	parent *node

	pools      [tiers][]candidate // nil until needed
	shortlists [tiers]shortlist

	best    choice
	breadth int  // of the search that found best; 0 before any
	settled bool // a broader search would find nothing better
}

// nodeKey is equal for positions that play alike, however they were reached.
type nodeKey struct {
	left  string
	tries int
	hints wordle.Row
}

// child returns the node in which left remains after row is played in n.
func (s *search) child(n *node, row wordle.Row, left []wordle.Word) *node {
	s.budget -= workToVisit
	text := make([]byte, 0, len(left)*wordle.Length)
	for _, w := range left {
		for _, l := range w {
			text = utf8.AppendRune(text, l.Rune())
		}
	}
	key := nodeKey{left: string(text), tries: n.tries - 1}
	if s.hard {
		key.hints = withoutGreys(row)
	}
	if s.nodes[key] == nil {
		s.nodes[key] = &node{left: left, tries: key.tries, hints: key.hints, parent: n}
	}
	return s.nodes[key]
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
func (s *search) pool(n *node, t tier) []candidate {
	if n == nil || !s.hard {
		return s.pools[t]
	}
	if n.pools[t] == nil {
		wider := s.pool(n.parent, t)
		n.pools[t] = s.allowed(wider, n.hints)
		s.budget -= work(len(wider)) + work(len(n.pools[t]))*workToAllow
	}
	return n.pools[t]
}

// allowed returns the words of a pool that hard mode accepts after a row.
func (s *search) allowed(pool []candidate, row wordle.Row) []candidate {
	var needed letterBits
	for i, l := range row.Guess {
		if row.Pattern[i] >= wordle.Present {
			needed |= bitOf(l)
		}
	}
	green := slices.Index(row.Pattern[:], wordle.Correct)
	if needed == 0 {
		return pool
	}
	rows, kept := []wordle.Row{row}, s.scratch[:0]
	for i := range pool {
		// Most words lack a letter or move the first green, which is much quicker to see.
		c := &pool[i]
		if c.letters&needed != needed || green >= 0 && c.word[green] != row.Guess[green] {
			continue
		}
		if wordle.CheckHard(rows, c.word) == nil {
			kept = append(kept, *c)
		}
	}
	s.scratch = kept
	return append([]candidate{}, kept...) // never nil, which would mean not worked out yet
}
