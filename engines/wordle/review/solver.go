package review

import (
	"slices"

	"parlor/engines/wordle"
)

// tier says how readily a word is advised.
type tier int

const (
	familiar tier = iota
	rare          // only where it loses fewer games than any familiar word
	tiers
)

func (t tier) surcharge() cost { return cost(t) * rareWord }

// solver holds what all searches with the same words share. It never changes.
type solver struct {
	alphabet
	answers []*candidate
	pools   [tiers][]*candidate
	key     key // how its words differ from the dictionary's

	crowding, clashes, bits *weights
}

// newSolver returns a solver to which the answers of d are the familiar words.
func newSolver(d *wordle.Dictionary) *solver {
	answers, accepted := d.Answers(), d.Guesses()
	most := len(answers) + 1 // a game may bring an answer of its own
	s := &solver{alphabet: newAlphabet(accepted), crowding: crowdingWeights(most), clashes: clashWeights(most), bits: bitWeights(most)}
	s.answers = s.candidates(answers)
	for i, c := range s.answers {
		c.id = uint32(i + 1)
	}

	// Both lists are sorted, so one pass takes the answers out.
	others := accepted[:0]
	for _, w := range accepted {
		if len(answers) > 0 && w == answers[0] {
			answers = answers[1:]
		} else {
			others = append(others, w)
		}
	}
	s.pools = [tiers][]*candidate{familiar: s.answers, rare: s.candidates(others)}
	return s
}

// without returns a solver that lacks some words.
func (s *solver) without(words []wordle.Word) *solver {
	less := *s
	for t, pool := range s.pools {
		less.pools[t] = slices.Clone(pool)
	}
	for _, w := range slices.SortedFunc(slices.Values(words), compareWords) {
		for t, pool := range less.pools {
			if at, found := find(pool, w); found {
				less.pools[t], less.key = slices.Delete(pool, at, at+1), less.key.with("without", w)
			}
		}
	}
	less.answers = less.pools[familiar]
	return &less
}

// including returns a solver to which a word is a possible answer: s, or one with that answer more.
func (s *solver) including(answer wordle.Word) *solver {
	if _, found := find(s.answers, answer); found {
		return s
	}
	more := *s
	more.alphabet, more.key = s.with([]wordle.Word{answer}), s.key.with("including", answer)
	more.answers = slices.Concat(s.answers, []*candidate{more.candidate(answer)})
	return &more
}

func find(sorted []*candidate, w wordle.Word) (at int, found bool) {
	return slices.BinarySearchFunc(sorted, w, func(c *candidate, w wordle.Word) int { return compareWords(c.word, w) })
}

func compareWords(a, b wordle.Word) int { return slices.Compare(a[:], b[:]) }
