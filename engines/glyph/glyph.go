// Package glyph tells the characters that show from those that do not.
package glyph

import (
	"unicode"
	"unicode/utf8"
)

const (
	// These two are symbols by their category, and blank in any font.
	brailleBlank = '\u2800'
	nullNotehead = '\U0001D159'

	firstPictograph = 0x1F000
	lastPictograph  = 0x1FAFF
)

// Visible reports whether a character shows when it stands alone.
func Visible(r rune) bool {
	if r == utf8.RuneError || r == brailleBlank || r == nullNotehead || Ignorable(r) {
		return false
	}
	// The range admits emoji that are newer than Go's tables.
	return unicode.In(r, unicode.L, unicode.N, unicode.P, unicode.S) || r >= firstPictograph && r <= lastPictograph
}

// Ignorable reports whether a character has no shape of its own, as a joiner has none.
func Ignorable(r rune) bool {
	return unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point)
}
