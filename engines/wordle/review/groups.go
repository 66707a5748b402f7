package review

import "slices"

// groups counts possible answers by the pattern that each would give a guess.
// It has a slot for every byte, which spares the bounds checks.
type groups [256]int32

func count(codes []code) (g groups) {
	for _, c := range codes {
		g[c]++
	}
	return g
}

// canWin reports whether the guess is one of the words.
func (g *groups) canWin() bool { return g[solved] > 0 }

// left is how many words remain after an outcome.
func (g *groups) left(outcome code) int {
	if outcome == solved {
		return 0
	}
	return int(g[outcome])
}

// partition returns the groups of words that can remain after a guess, largest
// first. The guess itself is in none.
func (a alphabet) partition(guess *candidate, words []*candidate) [][]*candidate {
	codes := a.colour(guess, words)
	var sizes groups
	order := make([]int, 0, solved) // each group's code, then with its size above it, so that plain numbers are sorted
	for _, c := range codes {
		if sizes[c] == 0 && c != solved {
			order = append(order, int(c))
		}
		sizes[c]++
	}
	for i, c := range order {
		order[i] = c - int(sizes[c])<<8
	}
	slices.Sort(order)

	all := make([][]*candidate, len(order))
	members := make([]*candidate, len(words)) // one allocation, cut into the groups
	var next groups
	var start int32
	for i, sized := range order {
		c := code(sized)
		all[i], next[c] = members[start:start+sizes[c]], start
		start += sizes[c]
	}
	next[solved] = start
	for i, c := range codes {
		members[next[c]] = words[i]
		next[c]++
	}
	return all
}
