package review

import "parlor/engines/wordle"

// alphabet numbers the letters of a dictionary from 1, so that a splitter's
// tables stay small in any script.
//
// Every other letter is number 0. Only an answer that has left the list can have
// such letters, and as no second word has them, they need not be told apart.
type alphabet struct {
	numbers []int32 // by letter
	size    int     // how many numbers there are, with 0
}

func newAlphabet(lists ...[]wordle.Word) alphabet {
	a := alphabet{size: 1}
	for _, words := range lists {
		for _, w := range words {
			for _, l := range w {
				if a.number(l) == 0 {
					a.add(l)
				}
			}
		}
	}
	return a
}

func (a *alphabet) add(l wordle.Letter) {
	if missing := int(l) + 1 - len(a.numbers); missing > 0 {
		a.numbers = append(a.numbers, make([]int32, missing)...)
	}
	a.numbers[l] = int32(a.size)
	a.size++
}

func (a *alphabet) number(l wordle.Letter) int32 {
	if uint(l) >= uint(len(a.numbers)) {
		return 0
	}
	return a.numbers[l]
}
