package review

import (
	"slices"

	"parlor/engines/wordle"
)

// alphabet numbers letters from 1, so that tables by letter stay small in any
// script. Every other letter is number 0. Only a guess can have such letters, and
// as they match no answer's, they need not be told apart.
type alphabet struct {
	numbers []int32 // by letter
	size    int     // how many numbers there are, with 0
}

func newAlphabet(lists ...[]wordle.Word) alphabet { return alphabet{size: 1}.with(lists...) }

// with returns a copy of a that has the letters of some more words.
func (a alphabet) with(lists ...[]wordle.Word) alphabet {
	a.numbers = slices.Clone(a.numbers)
	for _, words := range lists {
		for i := range words {
			for _, l := range &words[i] {
				if a.number(l) != 0 {
					continue
				}
				if missing := int(l) + 1 - len(a.numbers); missing > 0 {
					a.numbers = append(a.numbers, make([]int32, missing)...)
				}
				a.numbers[l] = int32(a.size)
				a.size++
			}
		}
	}
	return a
}

func (a alphabet) number(l wordle.Letter) int32 {
	if uint(l) >= uint(len(a.numbers)) {
		return 0
	}
	return a.numbers[l]
}
