package main

import (
	"io/fs"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"
)

// longestRoot bounds what is left of a stem under a suffix, beyond which no five tiles can result.
const longestRoot = 7

// expansion says which of a dictionary's rules make words of their own.
type expansion struct {
	// suffixes is how many may follow one another.
	suffixes int
	prefixes bool
}

// stem is a line of a .dic file.
type stem struct {
	spelling string
	flags    []string
	// tags are its grammatical fields, such as "po:nom".
	tags []string
}

// hunspell is the playable part of a spelling dictionary.
type hunspell struct {
	stems []stem
	forms set
}

// expander gathers the forms that stems yield.
type expander struct {
	language
	*affixFile
	expansion
	forms set
}

func readHunspell(l language, sources fs.FS, name string, how expansion) (hunspell, error) {
	affixes, err := readAffixes(sources, name+".aff")
	if err != nil {
		return hunspell{}, err
	}
	entries, err := readAll(sources, name+".dic")
	if err != nil {
		return hunspell{}, err
	}
	e, forbidden := expander{l, affixes, how, set{}}, set{}
	var stems []stem
	for line := range strings.Lines(entries) {
		entry, _, _ := strings.Cut(line, "\t")
		entry, tags, _ := strings.Cut(entry, " po:")
		spelling, flags, _ := strings.Cut(strings.TrimSpace(entry), "/")
		s := stem{spelling, affixes.split(flags), strings.Fields("po:" + tags)}
		if slices.Contains(s.flags, affixes.forbidden) {
			forbidden[spelling] = true
			continue
		}
		e.expand(spelling, s.flags, s.flags, how.suffixes)
		stems = append(stems, s)
	}
	maps.DeleteFunc(e.forms, func(form string, _ bool) bool { return forbidden[form] })
	return hunspell{slices.DeleteFunc(stems, func(s stem) bool { return !e.forms[s.spelling] }), e.forms}, nil
}

// expand keeps a word and what its flags make of it, with so many more suffixes. Prefixes go by its stem's flags.
func (e expander) expand(word string, flags, stemFlags []string, suffixes int) {
	if e.isWord(flags) {
		e.keep(word)
	}
	if e.expansion.prefixes && utf8.RuneCountInString(word) <= longestRoot {
		e.keepPrefixed(word, stemFlags)
	}
	if suffixes == 0 {
		return
	}
	for _, flag := range flags {
		for _, rule := range e.affixFile.suffixes[flag] {
			root, ok := strings.CutSuffix(word, rule.strip)
			if ok && utf8.RuneCountInString(root) <= longestRoot && rule.condition.MatchString(word) {
				e.expand(root+rule.add, rule.flags, stemFlags, suffixes-1)
			}
		}
	}
}

func (e expander) keepPrefixed(word string, flags []string) {
	for _, flag := range flags {
		for _, rule := range e.affixFile.prefixes[flag] {
			if root, ok := strings.CutPrefix(word, rule.strip); ok && rule.condition.MatchString(word) {
				e.keep(rule.add + root)
			}
		}
	}
}

func (e expander) keep(form string) {
	if e.playable(form) {
		e.forms[form] = true
	}
}

// headwords returns the stems that suit.
func (h hunspell) headwords(suits func(stem) bool) set {
	all := set{}
	for _, s := range h.stems {
		if suits(s) {
			all[s.spelling] = true
		}
	}
	return all
}
