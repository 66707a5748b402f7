package main

import (
	"io/fs"
	"slices"
)

// spanish accepts what any of three lists does. Answers are the headwords that two of them share.
func spanish(l language, sources fs.FS) (candidates, error) {
	h, err := readHunspell(l, sources, "usr/share/hunspell/es_ES", expansion{suffixes: 2, prefixes: true})
	if err != nil {
		return candidates{}, err
	}
	listed, err := readList(l, sources, "usr/share/dict/spanish")
	if err != nil {
		return candidates{}, err
	}
	more, err := readJSON[[]string](sources, "an-array-of-spanish-words/index.json")
	if err != nil {
		return candidates{}, err
	}
	answers, err := familiar(l, sources, "es-es", h.headwords(func(s stem) bool { return listed[s.spelling] }), knownRank)
	return candidates{answers, union(h.forms, listed, l.playableOf(slices.Values(more)))}, err
}
