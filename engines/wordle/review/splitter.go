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

// shares holds what one letter adds to a code, by its places in the guess and
// in the answer. No other letter affects its tiles, so a code is the sum of the
// shares of the guess's letters.
var shares = func() (table [placings][placings]code) {
	// spell puts an A at some places and a filler in the rest.
	spell := func(at places, filler wordle.Letter) (w wordle.Word) {
		for i := range w {
			w[i] = filler
			if at>>i&1 == 1 {
				w[i] = 'A'
			}
		}
		return w
	}
	for inGuess := range places(placings) {
		for inAnswer := range places(placings) {
			table[inGuess][inAnswer] = encode(wordle.Score(spell(inGuess, 'B'), spell(inAnswer, 'C')))
		}
	}
	return table
}()

// splitter colours many guesses against the same words, eight words at a time.
type splitter struct {
	alphabet alphabet
	words    int
	places   [][]places // by letter number, then word
	columns  [][]uint64 // by spread; nil until needed
	memory   []uint64   // holds the columns
	work     work       // done so far
}

func newSplitter(a alphabet) splitter {
	return splitter{alphabet: a, places: make([][]places, a.size), columns: make([][]uint64, a.size*placings)}
}

// reset sets the words that guesses are coloured against, reusing the buffers.
func (s *splitter) reset(words []wordle.Word) {
	s.words, s.memory = len(words), s.memory[:0]
	clear(s.columns)
	for l := range s.places {
		s.places[l] = append(s.places[l][:0], make([]places, len(words))...)
	}
	for i, w := range words {
		for tile, l := range w {
			s.places[s.alphabet.number(l)][i] |= 1 << tile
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
