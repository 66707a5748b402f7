package review

import "parlor/engines/wordle"

// lanes is how many codes a uint64 holds.
const lanes = 8

// Up to few words, adding weight word by word is quicker than visiting every code.
const few = 100

// splitter colours many guesses against the same words, eight words at a time.
type splitter struct {
	letters int // the alphabet's size
	words   int
	length  int      // of a column
	places  []places // by letter number, then lane
	work    work     // since the reset

	// A column holds every word's share for one spread. Columns are added as they
	// are needed, and found by offset, since a table of slices is slow to clear.
	columns []uint64
	ends    []int32 // of each spread's column, or 0 if it has none yet
}

// zeroed returns n zeros, in the memory of a buffer if they fit.
func zeroed[T any](buffer []T, n int) []T { return append(buffer[:0], make([]T, n)...) }

// reset sets the words that guesses are coloured against.
func (s *splitter) reset(words []*candidate) {
	s.words, s.length = len(words), (len(words)+lanes-1)/lanes
	s.columns, s.ends = s.columns[:0], zeroed(s.ends, s.letters*placings)
	s.places = zeroed(s.places, s.letters*s.length*lanes)
	for i, w := range words {
		for _, sp := range &w.spreads {
			s.places[sp.letter()*s.length*lanes+i] = sp.places()
		}
	}
	s.work = workToVisit + wordle.Length*work(len(words))
}

func (s *splitter) addColumn(sp spread) {
	share, row := &shares[sp.places()], s.places[sp.letter()*s.length*lanes:]
	for i := range s.length {
		at := (*[lanes]places)(row[i*lanes:])
		lane := func(i int) uint64 { return uint64(share[at[i]%placings]) << (8 * i) }
		s.columns = append(s.columns, lane(0)|lane(1)|lane(2)|lane(3)|lane(4)|lane(5)|lane(6)|lane(7))
	}
	s.ends[sp] = int32(len(s.columns))
	s.work += work(s.length * lanes)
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
	n := s.length
	column := func(sp spread) []uint64 { return s.columns[int(s.ends[sp])-n:][:n] }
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
