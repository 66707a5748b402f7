package main

import (
	"io/fs"
	"regexp"
	"strings"
)

var (
	// A noun, an adjective, an adverb or a verb.
	frenchHeadword = regexp.MustCompile(`\bpo:(nom|adj|adv|v[0-3])`)
	// A plural, or a tense.
	frenchInflected = regexp.MustCompile(`\bis:pl\b|\bpo:(ipre|iimp|ipsi|ifut|spre|simp|cond|impe)\b`)
)

// french leaves prefixes out, since they are elisions and units.
func french(l language, sources fs.FS) (candidates, error) {
	h, err := readHunspell(l, sources, "usr/share/hunspell/fr", expansion{suffixes: 2})
	if err != nil {
		return candidates{}, err
	}
	answers, err := familiar(l, sources, "fr", h.headwords(func(s stem) bool {
		tags := strings.Join(s.tags, " ")
		return frenchHeadword.MatchString(tags) && !frenchInflected.MatchString(tags)
	}), knownRank)
	return candidates{answers, h.forms}, err
}
