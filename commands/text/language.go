package text

import (
	"embed"
	"io/fs"
	"path"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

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
	if loaders[Language(base)] == nil {
		return ""
	}
	return Language(base)
}

// loaders read each translation when it is first used. English has none, since it stands in the code.
var loaders = func() map[Language]func() Wordings {
	all := map[Language]func() Wordings{English: func() Wordings { return nil }}
	for _, l := range Languages()[1:] {
		all[l] = sync.OnceValue(l.load)
	}
	return all
}()

func (l Language) load() Wordings {
	wordings, err := l.Wordings()
	if err != nil {
		panic(err) // the files are compiled in, and the tests read them
	}
	return wordings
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
