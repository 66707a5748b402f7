package main

import (
	"iter"
	"maps"
	"regexp"
	"strings"
	"unicode/utf8"

	"parlor/engines/wordle/words"
)

var lowerCase = regexp.MustCompile(`^[\p{Ll}·]+$`)

// language spells the sources' entries as a folder's manifest says.
type language struct{ *words.Language }

// playable reports whether a dictionary entry fills the five tiles. It is
// stricter than Parse, which would take a name or a hyphenated word.
func (l language) playable(spelling string) bool {
	// Most entries are far too long, and parsing is slow.
	if utf8.RuneCountInString(spelling) > longestRoot || !lowerCase.MatchString(spelling) {
		return false
	}
	_, err := l.Parse(spelling)
	return err == nil
}

func (l language) playableOf(spellings iter.Seq[string]) set {
	all := set{}
	for spelling := range spellings {
		if l.playable(spelling) {
			all[spelling] = true
		}
	}
	return all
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
