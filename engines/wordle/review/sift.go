package review

import "parlor/engines/wordle"

// tile is a letter's slot, its place in a word and whether the word has had it before.
type tile uint16

const (
	tilesPerSlot = 16
	tileKinds    = slots * tilesPerSlot
)

func tileOf(slot, place int, repeat bool) tile {
	t := tile(slot*tilesPerSlot + place)
	if repeat {
		t += tilesPerSlot / 2
	}
	return t
}

// telling is how much a colour says about the words left, in 32nds of a bit.
type telling uint8

const (
	wholeBit    = 32
	mostTelling = 255 / wordle.Length // for one tile, so that a word's sum fits
)

// tellings returns how much each tile would say if it were played alone.
func (s *solver) tellings(words []*candidate) (byTile [tileKinds]telling) {
	var counts [tileKinds]int32
	for _, w := range words {
		for _, t := range &w.tiles {
			counts[t%tileKinds]++
		}
	}
	n, bits := int32(len(words)), s.bits.bySize
	scale := wholeBit / float32(n) / float32(wholeGuess)
	entropy := func(a, b int32) float32 { return float32(bits[n]-bits[a]-bits[b]-bits[n-a-b]) * scale }
	for slot := range slots {
		var once, twice int32
		for place := range wordle.Length {
			once += counts[tileOf(slot, place, false)]
			twice += counts[tileOf(slot, place, true)]
		}
		if once == 0 {
			continue
		}
		second := telling(entropy(min(twice, n), 0))
		for place := range wordle.Length {
			first, repeat := tileOf(slot, place, false), tileOf(slot, place, true)
			green := counts[first] + counts[repeat]
			byTile[first] = telling(entropy(green, once-green))
			byTile[repeat] = min(telling(entropy(green, 0))+second, mostTelling)
		}
	}
	return byTile
}

// sift returns the guesses whose tiles say most, best first. Tiles overlap in what
// they say, so the order is rough, but it is far quicker to find than to weigh them.
func (s *search) sift(pool []*candidate, byTile *[tileKinds]telling, keep int) []*candidate {
	s.used += work(len(pool)) * workToSift
	s.sums = zeroed(s.sums, len(pool))
	sums := s.sums[:len(pool)]
	var counts [256]int32
	for i, c := range pool {
		t := &c.tiles
		sum := byTile[t[0]%tileKinds] + byTile[t[1]%tileKinds] + byTile[t[2]%tileKinds] + byTile[t[3]%tileKinds] + byTile[t[4]%tileKinds]
		sums[i] = sum
		counts[sum]++
	}

	// A counting sort of just the greatest sums.
	var next [256]int32
	least, taken := len(counts), 0
	for taken < keep {
		least--
		next[least] = int32(taken)
		taken += int(counts[least])
	}
	s.sifted = zeroed(s.sifted, taken)
	for i, sum := range sums {
		if sum >= telling(least) {
			s.sifted[next[sum]] = pool[i]
			next[sum]++
		}
	}
	return s.sifted[:keep]
}
