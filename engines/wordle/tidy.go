package wordle

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Tidy returns typed text composed (NFC) and in lower case, without surrounding
// space or the invisible characters that pasted text often carries. Every Parser
// reads the result as it would the original.
func Tidy(typed string) string {
	visible := strings.TrimSpace(strings.Map(dropInvisible, typed))
	// Composing before the change of case makes it treat both forms of İ alike.
	// Composing after it joins the accents that only a small letter takes, as in ǰ.
	return norm.NFC.String(strings.ToLower(norm.NFC.String(visible)))
}

func dropInvisible(r rune) rune {
	const brailleBlank = '\u2800'
	if r <= unicode.MaxASCII {
		return r
	}
	if r == brailleBlank || unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point) {
		return -1
	}
	return r
}
