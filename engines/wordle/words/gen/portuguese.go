package main

import (
	"io/fs"
	"strings"
)

// portuguese needs prefixes, by which its dictionary makes plain words such as AULAS.
func portuguese(l language, sources fs.FS) (candidates, error) {
	h, err := readHunspell(l, sources, "usr/share/hunspell/pt_BR", expansion{suffixes: 2, prefixes: true})
	if err != nil {
		return candidates{}, err
	}
	singular := h.headwords(func(s stem) bool { return !strings.HasSuffix(s.spelling, "s") })
	answers, err := familiar(l, sources, "pt-br", singular, knownRank)
	return candidates{answers, h.forms}, err
}
