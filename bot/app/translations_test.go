package app_test

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	gocmp "github.com/google/go-cmp/cmp"

	"parlor/commands/text"
)

const englishFile = "../../commands/text/translations/en.toml"

// wordingsByForm is a text's wordings, by plural form.
type wordingsByForm map[string]string

var pluralKey = regexp.MustCompile(`^(.*\..*)\.(zero|one|two|few|many|other)$`)

// textsOf reads a language's file, by each text's key.
func textsOf(t *testing.T, l text.Language) map[string]wordingsByForm {
	t.Helper()
	wordings, err := l.Wordings()
	if err != nil {
		t.Fatal(err)
	}
	byKey := map[string]wordingsByForm{}
	for key, wording := range wordings {
		form := "other"
		if parts := pluralKey.FindStringSubmatch(key); parts != nil {
			key, form = parts[1], parts[2]
		}
		if byKey[key] == nil {
			byKey[key] = wordingsByForm{}
		}
		byKey[key][form] = wording
	}
	return byKey
}

func definitionsByKey(t *testing.T) map[string]*text.Definition {
	t.Helper()
	byKey := map[string]*text.Definition{}
	for _, d := range text.Definitions() {
		if byKey[d.Key] != nil {
			t.Errorf("two texts are named %s", d.Key)
		}
		byKey[d.Key] = d
	}
	return byKey
}

var (
	inModal = regexp.MustCompile(`[._]title$|modal|sign_label`)
	// variant is the ending of a key that words a text for one language's name.
	variant = regexp.MustCompile(`_[a-z]{2}(-[a-z]+)?$`)
)

// longest is Discord's limit where a text may be used. Any short one may be a button's label.
func longest(english *text.Definition) int {
	switch {
	case strings.HasPrefix(english.Key, "picker."):
		return 100
	case inModal.MatchString(english.Key):
		return 45
	case len(english.Other) <= 40:
		return 80
	}
	return 1000
}

func TestEveryTranslationHasEveryTextAndFitsDiscord(t *testing.T) {
	english := definitionsByKey(t)
	for _, l := range text.Languages() {
		translated := textsOf(t, l)
		for key := range english {
			if translated[key] == nil {
				t.Errorf("%s.toml lacks %s", l, key)
			}
		}
		for key, m := range translated {
			source := cmp.Or(english[key], english[variant.ReplaceAllString(key, "")])
			if source == nil {
				t.Errorf("%s.toml has %s, which is no text", l, key)
			} else if fault := faultIn(key, m, source, l); fault != "" {
				t.Errorf("%s.toml, %s: %s", l, key, fault)
			}
		}
	}
}

func faultIn(key string, wordings wordingsByForm, english *text.Definition, l text.Language) string {
	wanted := text.Arguments(english.Other)
	for n := range 200 {
		form := "other"
		if english.One != "" {
			form = l.PluralForm(n)
		}
		if wordings[form] == "" {
			return fmt.Sprintf("it needs a wording for %q", form)
		}
	}
	for _, wording := range wordings {
		used := text.Arguments(wording)
		unknown := slices.ContainsFunc(used, func(name string) bool { return !slices.Contains(wanted, name) })
		switch {
		// A variant may spell an argument out.
		case unknown, len(used) < len(wanted) && key == english.Key:
			return fmt.Sprintf("its arguments must be %v", wanted)
		case utf8.RuneCountInString(wording) > longest(english):
			return fmt.Sprintf("it is over %d characters", longest(english))
		}
	}
	return ""
}

// Translators copy the English file, which the program itself does not read.
func TestTheEnglishFileMatchesTheCode(t *testing.T) {
	english := definitionsByKey(t)
	var out strings.Builder
	out.WriteString("# Written by \"go test ./bot/app -update\" from the code. Copy it to begin a translation.\n")
	lastTable := ""
	for _, key := range slices.Sorted(maps.Keys(english)) {
		table, name, _ := strings.Cut(key, ".")
		if table != lastTable {
			fmt.Fprintf(&out, "\n[%s]\n", table)
		}
		lastTable = table
		if m := english[key]; m.One != "" {
			fmt.Fprintf(&out, "%s.one = %s\n%[1]s.other = %[3]s\n", name, strconv.Quote(m.One), strconv.Quote(m.Other))
		} else {
			fmt.Fprintf(&out, "%s = %s\n", name, strconv.Quote(m.Other))
		}
	}
	matchFile(t, englishFile, out.String())
}

// matchFile compares a text with a file, which -update rewrites.
func matchFile(t *testing.T, path, got string) {
	t.Helper()
	if *update {
		if err := os.WriteFile(path, []byte(got), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(path)
	if diff := gocmp.Diff(string(want), got); err != nil || diff != "" {
		t.Errorf("%s differs; if that is meant, run with -update: %v\n%s", path, err, diff)
	}
}
