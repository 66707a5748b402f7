package text

import (
	"slices"
	"testing"
)

func TestALocaleIsMatchedByItsBaseLanguage(t *testing.T) {
	for locale, want := range map[string]Language{"en-GB": "en", "es-419": "es", "es-ES": "es", "pt-BR": "pt", "fr": "fr", "zh-CN": "", "": ""} {
		if got := ForLocale(locale); got != want {
			t.Errorf("%q is %q, want %q", locale, got, want)
		}
	}
}

func TestWordingsLeaveALanguageUnloaded(t *testing.T) {
	load := loaders["ca"]
	defer func() { loaders["ca"] = load }()
	loaders["ca"] = func() Wordings {
		t.Error("Catalan was loaded for good")
		return load()
	}
	wordings, err := ForLocale("ca").Wordings()
	if got := wordings.Of(Text{english: &Definition{Key: "picker.guess_number"}}); err != nil || got != "El teu intent" {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestACountTakesItsLanguagesForm(t *testing.T) {
	ties := Text{english: &Definition{Key: "duel.ties", One: "{count} tie", Other: "{count} ties"}, arguments: []string{countArgument}}
	got := []string{ties.In("en", 0), ties.In("en", 1), ties.In("fr", 0), ties.In("fr", int64(1)), ties.In("fr", 2)}
	if want := []string{"0 ties", "1 tie", "0 nul", "1 nul", "2 nuls"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
