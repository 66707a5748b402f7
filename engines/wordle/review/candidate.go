package review

import "parlor/engines/wordle"

// places is where a letter stands in a word, one bit a tile.
type places uint8

const placings = 1 << wordle.Length

// spread is a letter's number and its places in a word, packed as
// number*placings + places. Zero is no letter.
type spread uint32

func (s spread) letter() int    { return int(s / placings) }
func (s spread) places() places { return places(s % placings) }

// slots is how many letters the rough tests tell apart. In a larger alphabet some share a slot.
const slots = 32

// letterBits has the bit of each letter's slot, so it can prove only that a letter is missing.
type letterBits uint32

// candidate is a word made ready for searching.
type candidate struct {
	tiles   [wordle.Length]tile
	letters letterBits
	spreads [wordle.Length]spread // each letter's is at its first tile
	word    wordle.Word
	id      uint32 // of a possible answer: its place among them, from 1
}

func (a alphabet) slot(l wordle.Letter) int { return int(a.number(l) % slots) }

func (a alphabet) candidate(w wordle.Word) *candidate {
	c := &candidate{word: w}
	a.prepare(c)
	return c
}

func (a alphabet) candidates(words []wordle.Word) []*candidate {
	// One block in the list's order is much quicker to scan.
	block, all := make([]candidate, len(words)), make([]*candidate, len(words))
	for i := range block {
		block[i].word, all[i] = words[i], &block[i]
		a.prepare(all[i])
	}
	return all
}

func (a alphabet) prepare(c *candidate) {
	for i, l := range &c.word {
		first := 0
		for c.word[first] != l {
			first++
		}
		c.spreads[first] |= spread(a.number(l))*placings | 1<<i

		slot := a.slot(l)
		c.tiles[i] = tileOf(slot, i, c.letters>>slot&1 == 1)
		c.letters |= 1 << slot
	}
}

func wordsOf(candidates []*candidate) []wordle.Word {
	words := make([]wordle.Word, len(candidates))
	for i, c := range candidates {
		words[i] = c.word
	}
	return words
}
