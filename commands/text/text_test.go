package text_test

import (
	"strings"
	"testing"

	"parlor/commands/text"
)

func TestNamesStayText(t *testing.T) {
	family := "👨‍👩‍👧‍👦"
	for name, want := range map[string]string{
		"alice":                    "alice",
		"**a**_b_":                 `\*\*a\*\*\_b\_`,
		"<@1> @here":               `\<\@1\> \@here`,
		"[a](http://b)":            `\[a\]\(http\://b\)`,
		"1. Alice":                 `1\. Alice`,
		"a\n# b":                   `a \# b`,
		"\u202eevil":               "evil",
		"سلام":                     "\u2068سلام\u2069",
		strings.Repeat("W", 32):    strings.Repeat("W", 17) + "…",
		strings.Repeat(family, 10): strings.Repeat(family, 8) + "…",
	} {
		if got := text.Short(name); got != want {
			t.Errorf("Short(%q) = %q, want %q", name, got, want)
		}
	}
}

func TestABlankNameGivesWayToTheNext(t *testing.T) {
	for _, blank := range []string{"", " ", "\u200b", "\u200d\ufe0f", "\u3164", "\u2800 \u2800", "\u202e", "\u0301", "\U000E0041", "\U0001D159"} {
		if got := text.FirstVisible(blank, blank, "alice"); got != "alice" {
			t.Errorf("%+q was taken for a name", got)
		}
	}
	for _, name := range []string{"1. Alice", ".", "🐱", "\u200bbob", "سلام"} {
		if got := text.FirstVisible(name, "alice"); got != name {
			t.Errorf("%q gave way to %q", name, got)
		}
	}
}

var (
	untranslated = text.NewPlural("test.tries", "{name}: {count} try, {mean}", "{name}: {count} tries, {mean}")
	// Defined here under its real key, so that the translation's variant applies.
	unknownWord = text.New("wordle.unknown_word", "{word} is not in the {language} dictionary.")
)

func TestArgumentsPluralsAndFallback(t *testing.T) {
	for _, c := range [][2]string{
		{untranslated.In("en", "{count}", 1, text.Decimal(3.26)), "{count}: 1 try, 3.3"},
		{untranslated.In("ca", text.LanguageTitle("en"), 2, text.Decimal(3.26)), "Anglès: 2 tries, 3,3"},
		{untranslated.In("xx", "ann", 0), "ann: 0 tries, {mean}"},
		{unknownWord.For("ca").In("ca", "X", text.LanguageName("ca")), "**X** no és al diccionari de català."},
		{unknownWord.For("en").In("ca", "X", text.LanguageName("en")), "**X** no és al diccionari d'anglès."},
		{unknownWord.For("en").In("en", "X", text.LanguageName("en")), "X is not in the English dictionary."},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}
