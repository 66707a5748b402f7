package text

import (
	"embed"
	"fmt"
	"io/fs"
	"path"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"
	"golang.org/x/text/language/display"
)

// Language is a language of the interface, by its code.
type Language string

// English is the language of the code, and stands in for anything that is not translated.
const English Language = "en"

//go:embed translations/*.toml
var translations embed.FS

func (l Language) tag() language.Tag { return language.Make(string(l)) }
func (l Language) file() string      { return "translations/" + string(l) + ".toml" }

// Languages lists the languages of the interface, English first.
func Languages() []Language {
	all := []Language{English}
	files, _ := fs.Glob(translations, Language("*").file()) // fails only on a bad pattern
	for _, file := range files {
		if l := Language(strings.TrimSuffix(path.Base(file), ".toml")); l != English {
			all = append(all, l)
		}
	}
	return all
}

// ForLocale returns the language for a locale such as "es-419", or "" if there is no translation.
func ForLocale(locale string) Language {
	base, _, _ := strings.Cut(locale, "-")
	if localizers[Language(base)] == nil {
		return ""
	}
	return Language(base)
}

// localizers load each language when it is first used.
var localizers = func() map[Language]func() *i18n.Localizer {
	all := map[Language]func() *i18n.Localizer{}
	for _, l := range Languages() {
		all[l] = sync.OnceValue(l.load)
	}
	return all
}()

func localizerFor(l Language) *i18n.Localizer {
	if localizer, known := localizers[l]; known {
		return localizer()
	}
	return localizers[English]()
}

func (l Language) load() *i18n.Localizer {
	bundle := i18n.NewBundle(language.English)
	messages, err := l.Messages()
	if err != nil {
		panic(err) // the files are compiled in, and the tests read them
	}
	bundle.MustAddMessages(l.tag(), messages...)
	return i18n.NewLocalizer(bundle, string(l))
}

// Messages returns the texts as a language has them: English from the code, and any other from its file.
func (l Language) Messages() ([]*i18n.Message, error) {
	if l == English {
		return defined, nil
	}
	data, err := translations.ReadFile(l.file())
	if err != nil {
		return nil, err
	}
	file, err := i18n.ParseMessageFileBytes(data, l.file(), map[string]i18n.UnmarshalFunc{"toml": toml.Unmarshal})
	if err != nil {
		return nil, fmt.Errorf("%s: %w", l.file(), err)
	}
	return file.Messages, nil
}

// LanguageName is what any language is called within a sentence, by Unicode's CLDR.
func LanguageName[Code ~string](code Code) Phrase {
	return func(in Language) string {
		// CLDR has no names in some languages, and in others no name for some.
		for _, namer := range []display.Namer{display.Languages(in.tag()), display.Self} {
			if namer == nil {
				continue
			}
			if name := namer.Name(Language(code).tag()); name != "" {
				return name
			}
		}
		return string(code)
	}
}

// LanguageTitle is LanguageName where it stands alone, with a capital.
func LanguageTitle[Code ~string](code Code) Phrase {
	return func(in Language) string {
		name := LanguageName(code)(in)
		first, size := utf8.DecodeRuneInString(name)
		return string(unicode.ToTitle(first)) + name[size:]
	}
}
