// Package text holds what players read: sentences in both languages, and their own words made safe.
package text

import (
	"fmt"
	"strconv"
	"strings"
)

// Language is a language of the interface, or of a Wordle.
type Language string

// The languages that Parlor speaks.
const (
	English Language = "en"
	Catalan Language = "ca"
)

// Languages lists them, the default first.
var Languages = []Language{English, Catalan}

// Name is what the language is called.
func (l Language) Name() Text {
	if l == Catalan {
		return New("Catalan", "Català")
	}
	return New("English", "Anglès")
}

// Text is a sentence in every language. It cannot be made with one missing.
type Text struct{ english, catalan string }

// New returns a text. Both versions take the same fmt arguments.
func New(english, catalan string) Text { return Text{english, catalan} }

// In returns the text in a language. Arguments that are texts themselves follow it.
func (t Text) In(language Language, args ...any) string {
	format := t.english
	if language == Catalan {
		format = t.catalan
	}
	if len(args) == 0 {
		return format
	}
	translated := make([]any, len(args))
	for i, arg := range args {
		if inner, ok := arg.(Text); ok {
			arg = inner.In(language)
		}
		translated[i] = arg
	}
	return fmt.Sprintf(format, translated...)
}

// Plural is a counted noun. English and Catalan both use the singular for 1 alone.
type Plural struct{ one, many Text }

// NewPlural returns a counted noun from its singular and its plural.
func NewPlural(one, many Text) Plural { return Plural{one, many} }

// Of returns the number with its noun: "3 tries".
func (p Plural) Of(n int) Text {
	noun := p.many
	if n == 1 {
		noun = p.one
	}
	count := strconv.Itoa(n) + " "
	return Text{count + noun.english, count + noun.catalan}
}

// Decimal returns a number to one decimal place, with each language's separator.
func Decimal(n float64) Text {
	english := strconv.FormatFloat(n, 'f', 1, 64)
	return Text{english, strings.Replace(english, ".", ",", 1)}
}
