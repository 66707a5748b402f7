package main

import (
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strings"
)

// affix is one PFX or SFX rule: a word that meets the condition swaps strip for add.
type affix struct {
	strip, add string
	condition  *regexp.Regexp
	// flags are those of the word that results.
	flags []string
}

// affixFile is what is needed of a Hunspell .aff file.
type affixFile struct {
	prefixes, suffixes map[string][]affix
	flagLength         int
	// forbidden marks a common misspelling, which is refused even if a rule yields it.
	forbidden string
	// incomplete mark a form that is no word on its own.
	incomplete []string
}

func readAffixes(sources fs.FS, name string) (*affixFile, error) {
	text, err := readAll(sources, name)
	if err != nil {
		return nil, err
	}
	a := &affixFile{prefixes: map[string][]affix{}, suffixes: map[string][]affix{}, flagLength: 1}
	for line := range strings.Lines(text) {
		switch fields := strings.Fields(line); {
		case len(fields) < 2:
		case fields[0] == "FLAG" && fields[1] == "long":
			a.flagLength = 2
		case fields[0] == "FORBIDDENWORD":
			a.forbidden = fields[1]
		case fields[0] == "NEEDAFFIX", fields[0] == "ONLYINCOMPOUND":
			a.incomplete = append(a.incomplete, fields[1])
		case len(fields) < 5: // the header of a group of rules
		case fields[0] == "PFX":
			err = a.addRule(a.prefixes, fields, "^"+fields[4])
		case fields[0] == "SFX":
			err = a.addRule(a.suffixes, fields, fields[4]+"$")
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
	}
	return a, nil
}

// addRule takes the fields "SFX flag strip add[/flags] condition", with 0 for nothing.
func (a *affixFile) addRule(rules map[string][]affix, fields []string, pattern string) error {
	// Hunspell's conditions have no ranges, so a hyphen stands for itself.
	condition, err := regexp.Compile(strings.ReplaceAll(pattern, "-", `\-`))
	add, flags, _ := strings.Cut(fields[3], "/")
	rules[fields[1]] = append(rules[fields[1]], affix{strings.TrimPrefix(fields[2], "0"), strings.TrimPrefix(add, "0"), condition, a.split(flags)})
	return err
}

func (a *affixFile) split(flags string) (each []string) {
	for flag := range slices.Chunk([]rune(flags), a.flagLength) {
		each = append(each, string(flag))
	}
	return each
}

func (a *affixFile) isWord(flags []string) bool {
	return !slices.ContainsFunc(flags, func(flag string) bool { return slices.Contains(a.incomplete, flag) })
}
