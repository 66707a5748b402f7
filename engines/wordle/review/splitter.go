package review

import "parlor/engines/wordle"

// lanes is how many codes a uint64 holds.
const lanes = 8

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

// splitter colours many guesses against the same words, eight words at a time.
// It lives for one search and is not safe for concurrent use.
type splitter struct {
	words   int
	places  [][wordle.Letters]places // by word, padded to a multiple of lanes
	columns [wordle.Letters][placings][]uint64
}

func newSplitter(words []wordle.Word) *splitter {
	padded := (len(words) + lanes - 1) / lanes * lanes
	s := &splitter{words: len(words), places: make([][wordle.Letters]places, padded)}
	for i, w := range words {
		s.places[i] = placesOf(w)
	}
	return s
}

// column returns every word's share for a letter guessed at some places.
func (s *splitter) column(l wordle.Letter, at places) []uint64 {
	if s.columns[l][at] == nil {
		column := make([]uint64, len(s.places)/lanes)
		for i := range s.places {
			column[i/lanes] |= uint64(shares[at][s.places[i][l]]) << (i % lanes * 8)
		}
		s.columns[l][at] = column
	}
	return s.columns[l][at]
}

// split sets g to the groups that guess makes.
func (s *splitter) split(guess wordle.Word, g *groups) {
	*g = groups{}
	var columns [wordle.Length][]uint64
	unspent := placesOf(guess)
	for i, l := range guess {
		columns[i] = s.column(l, unspent[l])
		unspent[l] = 0 // its first column stands for all of a letter's copies
	}
	n := len(columns[0])
	a, b, c, d, e := columns[0], columns[1][:n], columns[2][:n], columns[3][:n], columns[4][:n]
	for i := range a {
		// No code passes 242, so nothing carries from one byte to the next.
		eight := a[i] + b[i] + c[i] + d[i] + e[i]
		g[code(eight)]++
		g[code(eight>>8)]++
		g[code(eight>>16)]++
		g[code(eight>>24)]++
		g[code(eight>>32)]++
		g[code(eight>>40)]++
		g[code(eight>>48)]++
		g[code(eight>>56)]++
	}
	g[0] -= int32(len(s.places) - s.words) // the padding has no letters, so it is all grey
}
