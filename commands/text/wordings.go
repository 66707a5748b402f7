package text

import (
	"fmt"

	"github.com/BurntSushi/toml"
	"golang.org/x/text/feature/plural"
)

// Wordings are a language's texts by key. A plural has one for each form, under its key and ".one",
// ".other" and so on.
type Wordings map[string]string

// Wordings reads the language's file anew. Unlike those that Text.In has used, they stay in memory
// only while their caller keeps them.
func (l Language) Wordings() (Wordings, error) {
	var tables map[string]any
	if _, err := toml.DecodeFS(translations, l.file(), &tables); err != nil {
		return nil, fmt.Errorf("%s: %w", l.file(), err)
	}
	wordings := Wordings{}
	wordings.add("", tables)
	return wordings, nil
}

func (w Wordings) add(prefix string, table map[string]any) {
	for name, value := range table {
		if inner, isTable := value.(map[string]any); isTable {
			w.add(prefix+name+".", inner)
		} else {
			w[prefix+name] = fmt.Sprint(value)
		}
	}
}

// Of returns a text that has no arguments, or "" if it is not translated.
func (w Wordings) Of(t Text) string { return w[t.english.Key] }

var formNames = [...]string{
	plural.Zero: "zero", plural.One: "one", plural.Two: "two", plural.Few: "few", plural.Many: "many", plural.Other: "other",
}

// PluralForm names the form that a count takes in a language, by Unicode's CLDR.
func (l Language) PluralForm(count int) string {
	return formNames[plural.Cardinal.MatchPlural(l.tag(), max(count, -count), 0, 0, 0, 0)]
}
