package main

import (
	"compress/gzip"
	"io"
	"io/fs"
	"strings"
)

// german accepts a list made for word games, and takes its answers from three tables of headwords.
// Nouns lose their capital.
func german(l language, sources fs.FS) (candidates, error) {
	guesses, err := readTanglet(l, sources)
	if err != nil {
		return candidates{}, err
	}
	headwords := set{}
	for _, kind := range []string{"words", "adjectives", "verbs"} {
		table, err := readJSON[map[string]struct{}](sources, "german-"+kind+"-dict/dist/"+kind+".json")
		if err != nil {
			return candidates{}, err
		}
		for word := range table {
			headwords[strings.ToLower(word)] = guesses[strings.ToLower(word)]
		}
	}
	answers, err := familiar(l, sources, "de", headwords, anyRank)
	return candidates{answers, guesses}, err
}

// readTanglet reads lines that give a word's tiles and then its spellings.
func readTanglet(l language, sources fs.FS) (set, error) {
	file, err := sources.Open("usr/share/tanglet/gamedata/de/words")
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // it is only read
	unzipped, err := gzip.NewReader(file)
	if err != nil {
		return nil, err
	}
	text, err := io.ReadAll(unzipped)
	return l.playableOf(strings.FieldsSeq(strings.ToLower(string(text)))), err
}
