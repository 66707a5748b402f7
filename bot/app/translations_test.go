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
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"

	"parlor/commands/text"
)

const englishFile = "../../commands/text/translations/en.toml"

var formNames = map[plural.Form]string{
	plural.Zero: "zero", plural.One: "one", plural.Two: "two", plural.Few: "few", plural.Many: "many", plural.Other: "other",
}

// forms returns the wordings that a message has, by plural form.
func forms(m *i18n.Message) map[string]string {
	all := map[string]string{"zero": m.Zero, "one": m.One, "two": m.Two, "few": m.Few, "many": m.Many, "other": m.Other}
	maps.DeleteFunc(all, func(_, wording string) bool { return wording == "" })
	return all
}

func messagesByKey(t *testing.T, l text.Language) map[string]*i18n.Message {
	t.Helper()
	messages, err := l.Messages()
	if err != nil {
		t.Fatal(err)
	}
	byKey := map[string]*i18n.Message{}
	for _, m := range messages {
		if byKey[m.ID] != nil {
			t.Errorf("%s has two texts named %s", l, m.ID)
		}
		byKey[m.ID] = m
	}
	return byKey
}

var (
	inModal = regexp.MustCompile(`[._]title$|modal|sign_label`)
	// variant is the ending of a key that words a text for one language's name.
	variant = regexp.MustCompile(`_[a-z]{2}(-[a-z]+)?$`)
)

// longest is Discord's limit where a text may be used. Any short one may be a button's label.
func longest(english *i18n.Message) int {
	switch {
	case strings.HasPrefix(english.ID, "picker."):
		return 100
	case inModal.MatchString(english.ID):
		return 45
	case len(english.Other) <= 40:
		return 80
	}
	return 1000
}

func TestEveryTranslationHasEveryTextAndFitsDiscord(t *testing.T) {
	english := messagesByKey(t, text.English)
	for _, l := range text.Languages() {
		translated := messagesByKey(t, l)
		for key := range english {
			if translated[key] == nil {
				t.Errorf("%s.toml lacks %s", l, key)
			}
		}
		for key, m := range translated {
			source := cmp.Or(english[key], english[variant.ReplaceAllString(key, "")])
			if source == nil {
				t.Errorf("%s.toml has %s, which is no text", l, key)
			} else if fault := faultIn(m, source, l); fault != "" {
				t.Errorf("%s.toml, %s: %s", l, key, fault)
			}
		}
	}
}

func faultIn(m, english *i18n.Message, l text.Language) string {
	wordings, wanted := forms(m), text.Arguments(english.Other)
	for n := range 200 {
		form := "other"
		if english.One != "" {
			form = formNames[plural.Cardinal.MatchPlural(language.Make(string(l)), n, 0, 0, 0, 0)]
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
		case unknown, len(used) < len(wanted) && m.ID == english.ID:
			return fmt.Sprintf("its arguments must be %v", wanted)
		case utf8.RuneCountInString(wording) > longest(english):
			return fmt.Sprintf("it is over %d characters", longest(english))
		}
	}
	return ""
}

// Translators copy the English file, which the program itself does not read.
func TestTheEnglishFileMatchesTheCode(t *testing.T) {
	english := messagesByKey(t, text.English)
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
