package main

import (
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"parlor/engines/wordle"
)

// review is the corrections that the files in a language's review folder make
// to its sources.
type review struct {
	answersAdded, answersDropped, guessesAdded, slurs set
	// slursAnywhere are every language's. None is dealt, since a server's members may speak several.
	slursAnywhere set
}

func readReview(l language, folder fs.FS) (review, error) {
	r := review{answersAdded: set{}, answersDropped: set{}, guessesAdded: set{}, slurs: set{}}
	for name, words := range map[string]set{
		"review/answers-added.txt":   r.answersAdded,
		"review/answers-dropped.tsv": r.answersDropped,
		"review/guesses-added.txt":   r.guessesAdded,
		"review/slurs.txt":           r.slurs,
	} {
		text, err := readAll(folder, name)
		if err != nil {
			return review{}, err
		}
		for line := range strings.Lines(text) {
			fields := strings.Fields(line) // the word, then any reason
			if len(fields) == 0 {
				continue
			}
			if !l.playable(fields[0]) {
				return review{}, fmt.Errorf("%s: %q is not five lower-case letters", name, fields[0])
			}
			words[fields[0]] = true
		}
	}
	return r, nil
}

// apply returns the finished lists, sorted: the answers with their accents, and
// every accepted word as its tiles spell it.
func (r review) apply(l language, found candidates) (answers, guesses []string, err error) {
	// A mistyped drop would silently leave the word in.
	for spelling := range r.answersDropped {
		if !found.answers[spelling] {
			return nil, nil, fmt.Errorf("%q is dropped, but is not a candidate answer", spelling)
		}
	}
	banned, undealt := l.tilesOf(maps.Keys(r.slurs)), l.tilesOf(maps.Keys(union(r.slurs, r.slursAnywhere)))
	for spelling := range union(found.answers, r.answersAdded) {
		if !r.answersDropped[spelling] && !undealt[l.tiles(spelling)] {
			answers = append(answers, spelling)
		}
	}
	slices.SortFunc(answers, func(a, b string) int { return strings.Compare(l.tiles(a), l.tiles(b)) })

	accepted := l.tilesOf(maps.Keys(union(found.guesses, found.answers, r.guessesAdded, r.answersAdded)))
	maps.DeleteFunc(accepted, func(word string, _ bool) bool { return banned[word] })
	guesses = slices.Sorted(maps.Keys(accepted))

	// Lists that the game would refuse to load are never written.
	_, err = wordle.NewDictionary(l.Parse, strings.Join(answers, "\n"), strings.Join(guesses, "\n"))
	return answers, guesses, err
}
