package wordle

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Why typed text is not a word. Text with both faults gets ErrNotLetters.
var (
	ErrLength     = errors.New("not five letters long")
	ErrNotLetters = errors.New("not made of letters")
)

// Folds lists, by the tiles that they are played as, the spellings that dropping
// accents would get wrong or refuse: {"AE": {"ä"}, "SS": {"ß"}}.
type Folds map[string][]string

// Parser turns typed text into the tiles of one language. It is safe for concurrent use.
type Parser struct {
	alphabet []rune
	folder   *strings.Replacer // from decomposed text to tiles
}

// NewParser returns a Parser for an alphabet in upper case. A letter such as Ñ
// needs no fold: being in the alphabet keeps its accent.
func NewParser(alphabet []rune, folds Folds) (*Parser, error) {
	tilesOf := map[string]string{} // by decomposed spelling
	for i, r := range alphabet {
		if !Letter(r).valid() {
			return nil, fmt.Errorf("alphabet: %q is not a capital letter", r)
		}
		if slices.Contains(alphabet[:i], r) {
			return nil, fmt.Errorf("alphabet: %c is there twice", r)
		}
		if spelling := decompose(string(r)); utf8.RuneCountInString(spelling) > 1 {
			tilesOf[spelling] = string(r)
		}
	}
	for _, tiles := range slices.Sorted(maps.Keys(folds)) {
		if strings.Trim(tiles, string(alphabet)) != "" {
			return nil, fmt.Errorf("fold: %q is not made of the alphabet's letters", tiles)
		}
		for _, typed := range folds[tiles] {
			spelling := decompose(typed)
			if spelling == "" {
				return nil, fmt.Errorf("fold: a spelling of %s is blank", tiles)
			}
			if other, taken := tilesOf[spelling]; taken && other != tiles {
				return nil, fmt.Errorf("fold: %q is played both as %s and as %s", typed, other, tiles)
			}
			tilesOf[spelling] = tiles
		}
	}
	return &Parser{alphabet: slices.Clone(alphabet), folder: longestMatchReplacer(tilesOf)}, nil
}

// Parse reads a word as people type it: in any case, composed or not, in
// full-width letters, and with spaces around it or invisible characters in it.
// It applies the folds, then drops every accent that is left.
func (p *Parser) Parse(typed string) (Word, error) {
	letters := make([]Letter, 0, Length)
	for _, r := range p.folder.Replace(decompose(typed)) {
		upper := unicode.ToUpper(r)
		if slices.Contains(p.alphabet, upper) {
			letters = append(letters, Letter(upper))
		} else if !unicode.Is(unicode.Mn, r) {
			return Word{}, ErrNotLetters
		}
	}
	if len(letters) != Length {
		return Word{}, ErrLength
	}
	return Word(letters), nil
}

// decompose returns text in the form that folds are matched in: lower case, with
// accents split off, full-width letters narrowed and ligatures such as ĳ spelled out.
func decompose(text string) string {
	// Styled capitals such as 𝐀 have a lower case only once they are decomposed.
	return strings.ToLower(norm.NFKD.String(Tidy(text)))
}

// longestMatchReplacer returns a Replacer that prefers the longest key where several match.
func longestMatchReplacer(replacements map[string]string) *strings.Replacer {
	var pairs []string
	for _, old := range slices.SortedFunc(maps.Keys(replacements), func(a, b string) int { return len(b) - len(a) }) {
		pairs = append(pairs, old, replacements[old])
	}
	return strings.NewReplacer(pairs...)
}
