package review

import (
	"slices"

	"parlor/engines/wordle"
)

// lanes is how many codes a uint64 holds.
const lanes = 8

// Up to few words, adding weight word by word is quicker than visiting every code.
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
	work     work       // done so far

	// A column holds every word's share for one spread. Columns are added as they
	// are needed, and found by offset, since a table of slices is slow to clear.
	columns []uint64
	ends    []int // of each spread's column, or 0 if it has none yet
}

func newSplitter(a alphabet) splitter {
	return splitter{alphabet: a, places: make([][]places, a.size), ends: make([]int, a.size*placings)}
}

// reset sets the words that guesses are coloured against, reusing the buffers.
func (s *splitter) reset(words []wordle.Word) {
	s.words, s.columns = len(words), s.columns[:0]
	clear(s.ends)
	for l := range s.places {
		s.places[l] = append(s.places[l][:0], make([]places, len(words))...)
	}
	for i := range words {
		for tile, l := range &words[i] {
			s.places[s.alphabet.number(l)][i] |= 1 << tile
		}
	}
}

func (s *splitter) addColumn(sp spread) {
	share := &shares[sp%placings]
	for eight := range slices.Chunk(s.places[sp/placings], lanes) {
		var packed uint64
		for _, at := range slices.Backward(eight) {
			packed = packed<<8 | uint64(share[at%placings])
		}
		s.columns = append(s.columns, packed)
	}
	s.ends[sp] = len(s.columns)
	s.work += 2 * work(s.words)
}

// weigh adds up the weights of the groups that a guess makes, and may stop early
// once the total reaches cutoff. It also reports whether the guess is a probe:
// one that cannot win but tells some words apart.
func (s *splitter) weigh(guess *candidate, w *weights, cutoff estimate) (total estimate, probe bool) {
	at := &guess.spreads
	for _, sp := range at {
		if s.ends[sp] == 0 {
			s.addColumn(sp)
		}
	}
	n := (s.words + lanes - 1) / lanes
	column := func(sp spread) []uint64 { return s.columns[s.ends[sp]-n:][:n] }
	a, b, c, d, e := column(at[0]), column(at[1]), column(at[2]), column(at[3]), column(at[4])
	// No code passes 242, so nothing carries from one byte to the next.
	codes := func(i int) uint64 { return a[i] + b[i] + c[i] + d[i] + e[i] }

	if s.words <= few {
		var sizes [256]uint8
		var done int
		for i := 0; i < n && total < cutoff; i++ {
			eight, filled := codes(i), min(lanes, s.words-done)
			for range filled {
				size := sizes[code(eight)]
				total += w.oneMore[size]
				sizes[code(eight)] = size + 1
				eight >>= 8
			}
			done += filled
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
	// The 242 codes below solved, two a step, which is measurably quicker.
	for i := 0; i < int(solved); i += 2 {
		total += w.bySize[sizes[i]] + w.bySize[sizes[i+1]]
	}
	s.work += workToWeigh + few + work(s.words)
	return total, !sizes.canWin() && int(sizes[code(codes(0))]) < s.words
}
