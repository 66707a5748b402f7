package wordlist

import (
	"errors"
	"unicode/utf8"

	"parlor/engines/wordle"
	"parlor/engines/wordle/words"
)

// longestWord is the most characters that five tiles are typed with, and leaves room for them in an id.
const longestWord = 2 * wordle.Length

// Tidy returns a typed word in a form that fits in an id, if any language takes it for five letters.
func Tidy(typed string) (string, error) {
	tidy, failure := wordle.Tidy(typed), wordle.ErrNotLetters
	for _, language := range words.All() {
		switch _, err := language.Parse(tidy); {
		case err == nil && utf8.RuneCountInString(tidy) <= longestWord:
			return tidy, nil
		case !errors.Is(err, wordle.ErrNotLetters):
			failure = wordle.ErrLength
		}
	}
	return "", failure
}

// Same reports whether every language reads two typed words alike: màgic and magic, but not plaça and placa.
func Same(a, b string) bool {
	for _, language := range words.All() {
		// What a language cannot read is the zero Word.
		first, _ := language.Parse(a)
		second, _ := language.Parse(b)
		if first != second {
			return false
		}
	}
	return true
}
