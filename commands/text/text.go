// Package text holds what players read: sentences in their language, and their own words made safe.
// English stands in the code, and each other language is one file in translations/.
package text

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"golang.org/x/text/message"
)

// countArgument is the argument that picks a plural's form.
const countArgument = "count"

// Text is a sentence that can be translated. Its arguments are named in braces, as in "Hello, {name}!".
// Callers give them in the order in which the English first names them.
type Text struct {
	english   *Definition
	arguments []string
	// variant, if set, is a key to try first.
	variant string
}

// Definition is a text in English. One is set only for a plural.
type Definition struct{ Key, One, Other string }

var defined []*Definition

// Definitions lists every text. Callers only read it.
func Definitions() []*Definition { return defined }

// New defines a text. It is called only to initialise package variables.
func New(key, english string) Text { return define(&Definition{Key: key, Other: english}) }

// NewPlural defines a text whose form depends on its {count}.
func NewPlural(key, one, other string) Text {
	return define(&Definition{Key: key, One: one, Other: other})
}

func define(m *Definition) Text {
	defined = append(defined, m)
	return Text{english: m, arguments: Arguments(m.Other)}
}

// For returns the text as a translation words it for one case, under the key and "_case", if it does.
func (t Text) For(name string) Text {
	t.variant = t.english.Key + "_" + name
	return t
}

// In returns the text in a language. An argument that is a Text or a Phrase follows that language.
func (t Text) In(language Language, args ...any) string {
	var translated Wordings
	if load, known := loaders[language]; known {
		translated = load()
	}
	key := t.english.Key
	wording := cmp.Or(translated[t.variant], translated[key], t.english.Other)
	if at := slices.Index(t.arguments, countArgument); t.english.One != "" && at < len(args) {
		count, _ := strconv.Atoi(fmt.Sprint(args[at])) // a count may be of any integer type
		if count == 1 {
			wording = t.english.One
		}
		wording = cmp.Or(translated[key+"."+language.PluralForm(count)], translated[key+".other"], wording)
	}
	return values{t.arguments, args, language}.fill(wording)
}

// Phrase is a text whose arguments are known, but not yet its language.
type Phrase func(Language) string

// With returns the text with its arguments.
func (t Text) With(args ...any) Phrase {
	return func(language Language) string { return t.In(language, args...) }
}

// Decimal returns a number to one decimal place, with each language's separator.
func Decimal(n float64) Phrase {
	return func(language Language) string { return message.NewPrinter(language.tag()).Sprintf("%.1f", n) }
}
