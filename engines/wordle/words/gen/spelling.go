package main

import (
	"iter"
	"maps"
	"regexp"
	"strings"

	"parlor/engines/wordle/words"
)

var lowerCase = regexp.MustCompile(`^[\p{Ll}·]+$`)

// language spells the sources' entries as a folder's manifest says.
type language struct{ *words.Language }

// playable reports whether a dictionary entry fills the five tiles. It is
// stricter than Parse, which would take a name or a hyphenated word.
func (l language) playable(spelling string) bool {
	_, err := l.Parse(spelling)
	return err == nil && lowerCase.MatchString(spelling)
}

// tiles returns a playable spelling as it is played, in lower case.
func (l language) tiles(spelling string) string {
	w, _ := l.Parse(spelling) // playable has already parsed it
	return strings.ToLower(w.String())
}

func (l language) tilesOf(spellings iter.Seq[string]) set {
	all := set{}
	for spelling := range spellings {
		all[l.tiles(spelling)] = true
	}
	return all
}

func union(sets ...set) set {
	all := set{}
	for _, s := range sets {
		maps.Copy(all, s)
	}
	return all
}
