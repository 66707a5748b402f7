package tictactoe

import (
	"errors"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
	"golang.org/x/text/unicode/norm"

	"parlor/engines/glyph"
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

	regionalA  = '🇦'
	emojiStyle = "\uFE0F"
	keycap     = "\u20E3"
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
	if !glyph.Visible(first) || uniseg.GraphemeClusterCount(typed) != 1 || utf8.RuneCountInString(typed) > maxRunes || accents > maxAccents {
		return "", ErrSign
	}
	return Sign(typed), nil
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
	return strings.EqualFold(s.shape().Emoji(), other.shape().Emoji())
}

// taggedFlags are England, Scotland and Wales: the only emoji in which tag characters show.
var taggedFlags = []Sign{
	"🏴\U000E0067\U000E0062\U000E0065\U000E006E\U000E0067\U000E007F",
	"🏴\U000E0067\U000E0062\U000E0073\U000E0063\U000E0074\U000E007F",
	"🏴\U000E0067\U000E0062\U000E0077\U000E006C\U000E0073\U000E007F",
}

// shape returns the sign without the characters that do not show. A keycap goes too, as Emoji puts it back.
func (s Sign) shape() Sign {
	for _, flag := range taggedFlags {
		if strings.HasPrefix(string(s), string(flag)) {
			return flag
		}
	}
	shown := slices.DeleteFunc([]rune(s), glyph.Ignorable)
	return Sign(norm.NFC.String(strings.TrimSuffix(string(shown), keycap)))
}

// Opposite returns the default sign for this one's opponent.
func (s Sign) Opposite() Sign {
	if s.Resembles(Nought) {
		return Cross
	}
	return Nought
}
