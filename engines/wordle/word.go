// Package wordle holds the rules of Wordle: reading a typed word, colouring a
// guess, hard mode and the course of one game. The answer comes in from
// outside, so nothing here depends on a clock or on chance.
package wordle

import (
	"fmt"
	"unicode/utf8"
)

// The size of the game.
const (
	Length  = 5  // letters in a word
	Tries   = 6  // guesses in a game
	Letters = 27 // letters in the alphabet
)

// Letter is one tile: 0 to 25 are A to Z, and 26 is Ç.
type Letter uint8

const (
	plainC   Letter = 'C' - 'A'
	cedillaC Letter = Letters - 1
)

// Rune returns the letter in upper case, or U+FFFD if it is outside the alphabet.
func (l Letter) Rune() rune {
	switch {
	case l < cedillaC:
		return 'A' + rune(l)
	case l == cedillaC:
		return 'Ç'
	default:
		return utf8.RuneError
	}
}

// String returns the letter in upper case.
func (l Letter) String() string { return string(l.Rune()) }

// Word is a row of tiles. It has no accents: MÀGIC and MAGIC are one Word.
type Word [Length]Letter

// String returns the word in upper case.
func (w Word) String() string {
	var runes [Length]rune
	for i, l := range w {
		runes[i] = l.Rune()
	}
	return string(runes[:])
}

// MarshalText stores the word as String shows it.
func (w Word) MarshalText() ([]byte, error) {
	if !w.inAlphabet() {
		return nil, fmt.Errorf("store word %s: %w", w, ErrNotLetters)
	}
	return []byte(w.String()), nil
}

// UnmarshalText accepts only what MarshalText writes, so that a damaged record
// is reported instead of being read as some other word.
func (w *Word) UnmarshalText(text []byte) error {
	parsed, err := Parse(string(text))
	if err != nil {
		return fmt.Errorf("stored word %q: %w", text, err)
	}
	if parsed.String() != string(text) {
		return fmt.Errorf("stored word %q: not plain upper case", text)
	}
	*w = parsed
	return nil
}

func (w Word) inAlphabet() bool {
	for _, l := range w {
		if l >= Letters {
			return false
		}
	}
	return true
}

func (w Word) count(letter Letter) int {
	n := 0
	for _, l := range w {
		if l == letter {
			n++
		}
	}
	return n
}
