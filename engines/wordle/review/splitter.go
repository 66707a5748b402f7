package review

import (
	"slices"

	"parlor/engines/wordle"
)

// lanes is how many codes a uint64 holds.
const lanes = 8

// few is the most words that are quicker to weigh one by one than by pattern.
const few = 100

// places is where a letter stands in a word, one bit a tile.
type places uint8

const placings = 1 << wordle.Length

func placesOf(w wordle.Word) (all [wordle.Letters]places) {
	for i, l := range w {
		all[l] |= 1 << i
	}
	return all
}

// shares holds what one letter adds to a code, by its places in the guess and
// in the answer. No other letter affects its tiles, so a code is the sum of the
// shares of the guess's letters.
var shares = func() (table [placings][placings]code) {
	// spell puts letter 0 at some places and a filler in the rest.
	spell := func(at places, filler wordle.Letter) (w wordle.Word) {
		for i := range w {
			if at>>i&1 == 0 {
				w[i] = filler
			}
		}
		return w
	}
	for inGuess := range places(placings) {
		for inAnswer := range places(placings) {
			table[inGuess][inAnswer] = encode(wordle.Score(spell(inGuess, 1), spell(inAnswer, 2)))
		}
	}
	return table
}()

// spread is a letter with its places in a guess, as one number. Zero is no letter.
type spread uint16

// letters is a set of letters, one bit each.
type letters uint64

// candidate is a word made ready for a splitter.
type candidate struct {
	word    wordle.Word
	spreads [wordle.Length]spread
	letters letters
}

func newCandidate(w wordle.Word) candidate {
	c := candidate{word: w}
	unspent := placesOf(w)
	for i, l := range w {
		if unspent[l] != 0 {
			c.spreads[i] = spread(l)*placings + spread(unspent[l])
		}
		c.letters |= 1 << l
		unspent[l] = 0 // its first tile stands for all of a letter's copies
	}
	return c
}

func candidates(words []wordle.Word) []candidate {
	all := make([]candidate, len(words))
	for i, w := range words {
		all[i] = newCandidate(w)
	}
	return all
}

// splitter colours many guesses against the same words, eight words at a time.
type splitter struct {
	words   int
	places  [wordle.Letters][]places            // by letter, then word
	columns [wordle.Letters * placings][]uint64 // by spread; nil until needed
	memory  []uint64                            // holds the columns
	work    work                                // done so far
}

// reset turns s to other words, and keeps its memory.
func (s *splitter) reset(words []wordle.Word) {
	s.words, s.memory = len(words), s.memory[:0]
	clear(s.columns[:])
	for l := range s.places {
		s.places[l] = append(s.places[l][:0], make([]places, len(words))...)
	}
	for i, w := range words {
		for tile, l := range w {
			s.places[l][i] |= 1 << tile
		}
	}
}

// column returns every word's share for a spread.
func (s *splitter) column(sp spread) []uint64 {
	if s.columns[sp] == nil {
		s.addColumn(sp)
	}
	return s.columns[sp]
}

func (s *splitter) addColumn(sp spread) {
	start, share := len(s.memory), &shares[sp%placings]
	for eight := range slices.Chunk(s.places[sp/placings], lanes) {
		var packed uint64
		for _, at := range slices.Backward(eight) {
			packed = packed<<8 | uint64(share[at%placings])
		}
		s.memory = append(s.memory, packed)
	}
	s.columns[sp] = s.memory[start:]
	s.work += 2 * work(s.words)
}

// weigh adds up the weights of the groups that a guess makes, and may give up
// at cutoff. A probe is a guess that cannot win but tells some words apart.
func (s *splitter) weigh(guess *candidate, w weights, cutoff estimate) (total estimate, probe bool) {
	at := &guess.spreads
	a := s.column(at[0])
	n := len(a)
	b, c, d, e := s.column(at[1])[:n], s.column(at[2])[:n], s.column(at[3])[:n], s.column(at[4])[:n]
	// No code passes 242, so nothing carries from one byte to the next.
	codes := func(i int) uint64 { return a[i] + b[i] + c[i] + d[i] + e[i] }

	if s.words <= few {
		var sizes [256]uint8
		var done int
		for i := 0; i < n && total < cutoff; i++ {
			for eight, end := codes(i), min(done+lanes, s.words); done < end; done++ {
				size := sizes[code(eight)]
				total += w[size+1] - w[size]
				sizes[code(eight)]++
				eight >>= 8
			}
		}
		s.work += workToWeigh + 2*work(done)
		return total, sizes[solved] == 0 && int(sizes[code(codes(0))]) < s.words
	}

	var sizes groups
	for i := range n {
		eight := codes(i)
		sizes[code(eight)]++
		sizes[code(eight>>8)]++
		sizes[code(eight>>16)]++
		sizes[code(eight>>24)]++
		sizes[code(eight>>32)]++
		sizes[code(eight>>40)]++
		sizes[code(eight>>48)]++
		sizes[code(eight>>56)]++
	}
	sizes[0] -= int32(n*lanes - s.words) // unused lanes read as all grey
	for _, size := range sizes[:solved] {
		total += w[size]
	}
	s.work += workToWeigh + few + work(s.words)
	return total, !sizes.canWin() && int(sizes[code(codes(0))]) < s.words
}
