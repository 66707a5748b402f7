package review

import "parlor/engines/wordle"

// spread is a letter's number and its places in a guess, packed as
// number*placings + places. Zero is no letter.
type spread int32

// letterBits has a bit set for each letter of a word. Letters may share a bit,
// so it can prove only that a letter is missing.
type letterBits uint32

func bitOf(l wordle.Letter) letterBits { return 1 << (uint32(l) % 32) }

// candidate is a word made ready for a splitter.
type candidate struct {
	word    wordle.Word
	spreads [wordle.Length]spread // each letter's is at its first tile
	letters letterBits
}

func (a *alphabet) candidate(w wordle.Word) candidate {
	c := candidate{word: w}
	var numbers [wordle.Length]int32
	for i, l := range w {
		numbers[i] = a.number(l)
		first := 0
		for numbers[first] != numbers[i] {
			first++
		}
		c.spreads[first] |= spread(numbers[i])*placings | 1<<i
		c.letters |= bitOf(l)
	}
	return c
}

func (a *alphabet) candidates(words []wordle.Word) []candidate {
	all := make([]candidate, len(words))
	for i, w := range words {
		all[i] = a.candidate(w)
	}
	return all
}
