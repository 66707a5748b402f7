package main

import (
	"iter"
	"maps"
	"regexp"
	"strings"

	"parlor/engines/wordle"
)

var lowerCase = regexp.MustCompile(`^[\p{Ll}·]+$`)

// playable reports whether a dictionary entry fills the five tiles. It is
// stricter than wordle.Parse, which would take a name or a hyphenated word.
func playable(spelling string) bool {
	_, err := wordle.Parse(spelling)
	return err == nil && lowerCase.MatchString(spelling)
}

// tiles returns a playable spelling without its accents.
func tiles(spelling string) string {
	w, _ := wordle.Parse(spelling) // playable has already parsed it
	return strings.ToLower(w.String())
}

func tilesOf(spellings iter.Seq[string]) set {
	words := set{}
	for spelling := range spellings {
		words[tiles(spelling)] = true
	}
	return words
}

func union(sets ...set) set {
	all := set{}
	for _, s := range sets {
		maps.Copy(all, s)
	}
	return all
}
