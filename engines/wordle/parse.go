package wordle

import (
	"errors"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Why typed text is not a word. Text with both faults gets ErrNotLetters.
var (
	ErrLength     = errors.New("not five letters long")
	ErrNotLetters = errors.New("not made of letters")
)

const (
	combiningCedilla = '\u0327'
	brailleBlank     = '\u2800'

	// geminateDots are what keyboards offer for the dot of Catalan's l·l, once
	// decomposed: middle dots, bullets, the full stop and hyphens.
	geminateDots = "·‧∙⋅・⸱ꞏᐧ•●.-‐–"
)

// Parse reads a word as people type it: in any case, with or without accents,
// composed or not, in full-width letters, and with spaces around it or invisible
// characters in it. Every spelling of l·l is LL. Ç stays a letter of its own.
func Parse(typed string) (Word, error) {
	// Decomposing splits off accents, narrows full-width letters and turns ŀ into l·.
	text := []rune(norm.NFKD.String(visible(typed)))
	letters := make([]Letter, 0, Length)
	for i, r := range text {
		last := len(letters) - 1
		switch upper := unicode.ToUpper(r); {
		case r == combiningCedilla && last >= 0 && letters[last] == plainC:
			letters[last] = cedillaC
		case r > unicode.MaxASCII && unicode.Is(unicode.Mn, r), isGeminateDot(text, i):
			// Neither an accent nor the dot takes a tile.
		case 'A' <= upper && upper <= 'Z':
			letters = append(letters, Letter(upper-'A'))
		default:
			return Word{}, ErrNotLetters
		}
	}
	if len(letters) != Length {
		return Word{}, ErrLength
	}
	return Word(letters), nil
}

// visible drops what a reader cannot see, which pasted text often carries.
func visible(text string) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		if r > unicode.MaxASCII && isInvisible(r) {
			return -1
		}
		return r
	}, text))
}

func isInvisible(r rune) bool {
	return r == brailleBlank ||
		unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point)
}

func isGeminateDot(text []rune, i int) bool {
	return i > 0 && i < len(text)-1 &&
		unicode.ToUpper(text[i-1]) == 'L' && unicode.ToUpper(text[i+1]) == 'L' &&
		strings.ContainsRune(geminateDots, text[i])
}
