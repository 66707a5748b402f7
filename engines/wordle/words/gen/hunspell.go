package main

import (
	"fmt"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strings"
)

// forbiddenFlag marks a common misspelling, which is refused even if a suffix rule yields it.
const forbiddenFlag = "ZZ"

// suffix is one SFX rule: a stem that meets the condition swaps strip for add.
type suffix struct {
	strip, add string
	condition  *regexp.Regexp
}

// readHunspell returns the playable forms of a dictionary with two-character
// flags. Prefixes and second suffixes are left out: in Catalan they attach
// articles and pronouns, or scale the symbols of units.
func readHunspell(l language, sources fs.FS, name string) (set, error) {
	suffixes, err := readSuffixes(sources, name+".aff")
	if err != nil {
		return nil, err
	}
	entries, err := readAll(sources, name+".dic")
	if err != nil {
		return nil, err
	}
	forms, forbidden := set{}, set{}
	keep := func(form string) {
		if l.playable(form) {
			forms[form] = true
		}
	}
	for line := range strings.Lines(entries) {
		stem, flags, _ := strings.Cut(strings.TrimSpace(line), "/")
		if flags == forbiddenFlag {
			forbidden[stem] = true
			continue
		}
		keep(stem)
		for flag := range slices.Chunk([]byte(flags), 2) {
			for _, rule := range suffixes[string(flag)] {
				if root, ok := strings.CutSuffix(stem, rule.strip); ok && rule.condition.MatchString(stem) {
					keep(root + rule.add)
				}
			}
		}
	}
	maps.DeleteFunc(forms, func(form string, _ bool) bool { return forbidden[form] })
	return forms, nil
}

func readSuffixes(sources fs.FS, name string) (map[string][]suffix, error) {
	text, err := readAll(sources, name)
	if err != nil {
		return nil, err
	}
	suffixes := map[string][]suffix{}
	for line := range strings.Lines(text) {
		// SFX flag strip add[/flags] condition, with 0 for nothing. A header is shorter.
		fields := strings.Fields(line)
		if len(fields) < 5 || fields[0] != "SFX" {
			continue
		}
		add, _, _ := strings.Cut(fields[3], "/")
		condition, err := regexp.Compile(fields[4] + "$")
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		rule := suffix{strings.TrimPrefix(fields[2], "0"), strings.TrimPrefix(add, "0"), condition}
		suffixes[fields[1]] = append(suffixes[fields[1]], rule)
	}
	return suffixes, nil
}
