package text

import (
	"testing"

	"github.com/nicksnyder/go-i18n/v2/i18n"
)

func TestALocaleIsMatchedByItsBaseLanguage(t *testing.T) {
	for locale, want := range map[string]Language{"en-GB": "en", "es-419": "es", "es-ES": "es", "pt-BR": "pt", "fr": "fr", "zh-CN": "", "": ""} {
		if got := ForLocale(locale); got != want {
			t.Errorf("%q is %q, want %q", locale, got, want)
		}
	}
}

func TestWordingsLeaveALanguageUnloaded(t *testing.T) {
	load := localizers["ca"]
	defer func() { localizers["ca"] = load }()
	localizers["ca"] = func() *i18n.Localizer {
		t.Error("Catalan was loaded for good")
		return load()
	}
	wordings, err := ForLocale("ca").Wordings()
	if got := wordings.Of(Text{english: &i18n.Message{ID: "picker.guess_number"}}); err != nil || got != "El teu intent" {
		t.Errorf("got %q, %v", got, err)
	}
}
