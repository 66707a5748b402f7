package wordle

import "slices"

// Mark is what is known of a letter. A greater mark says more.
type Mark uint8

// The marks, in rising order.
const (
	Unused  Mark = iota // not guessed yet; only on the keyboard
	Absent              // grey
	Present             // yellow
	Correct             // green
)

// Pattern is the colouring of one guess.
type Pattern [Length]Mark

// String writes G for green, Y for yellow and - for grey, as in "GY--G".
func (p Pattern) String() string {
	const symbols = "?-YG"
	var text [Length]byte
	for i, mark := range p {
		text[i] = symbols[mark]
	}
	return string(text[:])
}

// Solved reports whether every tile is green.
func (p Pattern) Solved() bool {
	return p == Pattern{Correct, Correct, Correct, Correct, Correct}
}

// Row is a guess with its colouring.
type Row struct {
	Guess   Word
	Pattern Pattern
}

// Score colours a guess: greens first, then yellows from left to right while
// the answer has copies of the letter that no tile has claimed.
func Score(guess, answer Word) Pattern {
	var pattern Pattern
	unclaimed := answer // a claimed letter is set to zero
	for i := range guess {
		pattern[i] = Absent
		if guess[i] == answer[i] {
			pattern[i], unclaimed[i] = Correct, 0
		}
	}
	for i := range guess {
		if pattern[i] == Correct {
			continue
		}
		if at := slices.Index(unclaimed[:], guess[i]); at >= 0 {
			pattern[i], unclaimed[at] = Present, 0
		}
	}
	return pattern
}
