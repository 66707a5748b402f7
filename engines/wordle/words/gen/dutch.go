package main

import "io/fs"

// dutch takes its answers from the stems that have a flag, since those without are mostly inflections.
func dutch(l language, sources fs.FS) (candidates, error) {
	h, err := readHunspell(l, sources, "usr/share/hunspell/nl", expansion{suffixes: 2})
	if err != nil {
		return candidates{}, err
	}
	listed, err := readList(l, sources, "usr/share/dict/dutch")
	if err != nil {
		return candidates{}, err
	}
	answers, err := familiar(l, sources, "nl-be", h.headwords(func(s stem) bool { return s.flags != nil }), anyRank)
	return candidates{answers, union(h.forms, listed)}, err
}
