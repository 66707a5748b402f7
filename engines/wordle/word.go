// Package wordle holds the rules of Wordle: reading a typed word, colouring a
// guess, hard mode and the course of one game. The answer and the alphabet come
// in from outside, so nothing here depends on a clock, on chance or on a language.
package wordle

import (
	"fmt"
	"unicode"
)

// The size of the game.
const (
	Length = 5 // letters in a word
	Tries  = 6 // guesses in a game
)

// Letter is one tile: a letter of any script, in upper case if it has one.
type Letter rune

// Rune returns the letter as a character.
func (l Letter) Rune() rune { return rune(l) }

// String returns the letter as text.
func (l Letter) String() string { return string(l.Rune()) }

func (l Letter) valid() bool {
	return unicode.IsLetter(l.Rune()) && unicode.ToUpper(l.Rune()) == l.Rune()
}

// Word is a row of tiles. It has only the accents that make a letter of their
// own: in Catalan, MÀGIC and MAGIC are one Word, but PLAÇA and PLACA are two.
type Word [Length]Letter

// ParseTiles reads what String wrote. It corrects nothing, so that a damaged
// record is reported instead of being read as some other word.
func ParseTiles(stored string) (Word, error) {
	letters := []Letter(stored)
	if len(letters) != Length {
		return Word{}, fmt.Errorf("stored word %q: %w", stored, ErrLength)
	}
	w := Word(letters)
	if !w.valid() {
		return Word{}, fmt.Errorf("stored word %q: %w in upper case", stored, ErrNotLetters)
	}
	return w, nil
}

// String returns the word's tiles as text.
func (w Word) String() string { return string(w[:]) }

// MarshalText stores the word as String shows it.
func (w Word) MarshalText() ([]byte, error) {
	if !w.valid() {
		return nil, fmt.Errorf("store word %q: %w", w, ErrNotLetters)
	}
	return []byte(w.String()), nil
}

// UnmarshalText reads the word as ParseTiles does.
func (w *Word) UnmarshalText(text []byte) error {
	parsed, err := ParseTiles(string(text))
	if err != nil {
		return err
	}
	*w = parsed
	return nil
}

// valid is false for the zero Word, which is what a missing or null field decodes to.
func (w Word) valid() bool {
	for _, l := range w {
		if !l.valid() {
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
