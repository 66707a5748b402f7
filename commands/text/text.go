// Package text holds what players read: sentences in their language, and their own words made safe.
// English stands in the code, and each other language is one file in translations/.
package text

import (
	"slices"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/message"
)

// countArgument is the argument that picks a plural's form.
const countArgument = "count"

// Text is a sentence that can be translated. Its arguments are named in braces, as in "Hello, {name}!".
// Callers give them in the order in which the English first names them.
type Text struct {
	english   *i18n.Message
	arguments []string
	// variant, if set, is a key to try first.
	variant string
}

// defined is every text, in English.
var defined []*i18n.Message

// New defines a text. It is called only to initialise package variables.
func New(key, english string) Text { return define(&i18n.Message{ID: key, Other: english}) }

// NewPlural defines a text whose form depends on its {count}.
func NewPlural(key, one, other string) Text {
	return define(&i18n.Message{ID: key, One: one, Other: other})
}

func define(m *i18n.Message) Text {
	defined = append(defined, m)
	return Text{english: m, arguments: Arguments(m.Other)}
}

// For returns the text as a translation words it for one case, under the key and "_case", if it does.
func (t Text) For(name string) Text {
	t.variant = t.english.ID + "_" + name
	return t
}

// In returns the text in a language. An argument that is a Text or a Phrase follows that language.
func (t Text) In(language Language, args ...any) string {
	config := i18n.LocalizeConfig{TemplateParser: parser{}, TemplateData: values{t.arguments, args, language}}
	if at := slices.Index(t.arguments, countArgument); t.english.One != "" && at < len(args) {
		config.PluralCount = args[at]
	}
	localizer := localizerFor(language)
	if t.variant != "" {
		config.MessageID = t.variant
		if said, err := localizer.Localize(&config); err == nil {
			return said
		}
	}
	config.MessageID, config.DefaultMessage = t.english.ID, t.english
	// The error only says that English, or another plural form, has stood in.
	said, _ := localizer.Localize(&config)
	return said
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
