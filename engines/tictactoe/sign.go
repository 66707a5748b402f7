package tictactoe

import (
	"errors"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
	"golang.org/x/text/unicode/norm"
)

// Sign is what a player marks squares with: one visible character.
type Sign string

// The signs of those who choose none.
const (
	Cross  Sign = "X"
	Nought Sign = "O"
)

const (
	// The longest emoji has ten code points.
	maxRunes = 12
	// More accents than these would spill over the rows above and below.
	maxAccents = 3

	brailleBlank    = '\u2800'
	firstPictograph = 0x1F000
	lastPictograph  = 0x1FAFF
	regionalA       = '🇦'
	emojiStyle      = "\uFE0F"
	keycap          = "\u20E3"
)

// ErrSign refuses anything but one visible character.
var ErrSign = errors.New("not one visible character")

// ParseSign reads a sign.
func ParseSign(typed string) (Sign, error) {
	typed = norm.NFC.String(strings.TrimSpace(typed))
	first, _ := utf8.DecodeRuneInString(typed)
	accents := 0
	for _, r := range typed {
		if unicode.IsMark(r) {
			accents++
		}
	}
	if !visible(first) || uniseg.GraphemeClusterCount(typed) != 1 || utf8.RuneCountInString(typed) > maxRunes || accents > maxAccents {
		return "", ErrSign
	}
	return Sign(typed), nil
}

func visible(r rune) bool {
	if r == utf8.RuneError || r == brailleBlank || unicode.Is(unicode.Other_Default_Ignorable_Code_Point, r) {
		return false
	}
	// The range admits emoji that are newer than Go's tables.
	return unicode.In(r, unicode.L, unicode.N, unicode.P, unicode.S) || r >= firstPictograph && r <= lastPictograph
}

// Emoji returns the sign as an emoji where there is one for it, so that a grid's columns line up.
func (s Sign) Emoji() string {
	upper := strings.ToUpper(string(s))
	switch {
	case upper == string(Cross):
		return "❌"
	case upper == string(Nought):
		return "⭕"
	case len(upper) == 1 && upper >= "A" && upper <= "Z":
		return string(regionalA + rune(upper[0]-'A'))
	case len(upper) == 1 && upper >= "0" && upper <= "9":
		return upper + emojiStyle + keycap
	}
	return string(s)
}

// Resembles reports whether two signs would look the same on a board.
func (s Sign) Resembles(other Sign) bool {
	return strings.EqualFold(strings.ReplaceAll(s.Emoji(), emojiStyle, ""), strings.ReplaceAll(other.Emoji(), emojiStyle, ""))
}

// Opposite returns the default sign for this one's opponent.
func (s Sign) Opposite() Sign {
	if s.Resembles(Nought) {
		return Cross
	}
	return Nought
}
