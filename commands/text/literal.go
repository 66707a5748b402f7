package text

import (
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
	"golang.org/x/text/unicode/bidi"

	"parlor/engines/glyph"
)

const (
	// nameWidth is the most columns that a name takes in a list, so that its row fits a phone.
	nameWidth = 18
	// markup holds every character that can begin formatting, a list, a mention, a link or an emoji code.
	markup = "\\*_~`|<>#-.[]():@"
)

// FirstVisible returns the first of the names that does not look blank, or "" if all do.
func FirstVisible(names ...string) string {
	for _, name := range names {
		if strings.ContainsFunc(name, glyph.Visible) {
			return name
		}
	}
	return ""
}

// Literal makes a player's words show as they were typed, on one line.
func Literal(words string) string {
	var out strings.Builder
	rightToLeft := false
	for _, r := range words {
		switch {
		case unicode.Is(unicode.Bidi_Control, r):
			continue
		case unicode.IsSpace(r), unicode.IsControl(r):
			r = ' '
		case strings.ContainsRune(markup, r):
			out.WriteByte('\\')
		case r > unicode.MaxLatin1:
			properties, _ := bidi.LookupRune(r)
			rightToLeft = rightToLeft || properties.Class() == bidi.R || properties.Class() == bidi.AL
		}
		out.WriteRune(r)
	}
	if rightToLeft {
		// Isolated, an Arabic or Hebrew name does not turn the figures beside it around.
		return "\u2068" + out.String() + "\u2069"
	}
	return out.String()
}

// Short is Literal for a name in a list: a long one is cut, never within a character.
func Short(name string) string {
	if uniseg.StringWidth(name) <= nameWidth {
		return Literal(name)
	}
	end := 0
	for characters, width := uniseg.NewGraphemes(name), 0; characters.Next(); {
		if width += characters.Width(); width >= nameWidth {
			break
		}
		_, end = characters.Positions()
	}
	return Literal(name[:end]) + "…"
}
