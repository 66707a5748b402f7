package main

import (
	"io/fs"
	"regexp"
	"strings"
)

var daccoHeadword = regexp.MustCompile(`<Entry\b[^>]*>\s*([^<]*?)\s*<`)

// catalan accepts every form that the spelling checker does. Answers come from
// a learner's dictionary, whose headwords are uninflected and mostly familiar.
func catalan(l language, sources fs.FS) (candidates, error) {
	found := candidates{answers: set{}}
	for _, variant := range []string{"ca", "ca_ES-valencia"} {
		// Its prefixes and second suffixes attach articles and pronouns, or scale the symbols of units.
		h, err := readHunspell(l, sources, "usr/share/hunspell/"+variant, expansion{suffixes: 1})
		if err != nil {
			return candidates{}, err
		}
		found.guesses = union(found.guesses, h.forms)
	}
	dacco, err := readAll(sources, "usr/share/dacco-common/dictionaries/cateng/*.dic")
	if err != nil {
		return candidates{}, err
	}
	for _, match := range daccoHeadword.FindAllStringSubmatch(dacco, -1) {
		// The tiles cannot show the dot of l·l, so such a word is never an answer.
		if headword := match[1]; found.guesses[headword] && !strings.Contains(headword, "·") {
			found.answers[headword] = true
		}
	}
	return found, nil
}
