package text

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/nicksnyder/go-i18n/v2/i18n/template"
)

var argument = regexp.MustCompile(`\{(\w+)\}`)

// Arguments lists the names in braces, each once.
func Arguments(sentence string) (names []string) {
	for _, found := range argument.FindAllStringSubmatch(sentence, -1) {
		if !slices.Contains(names, found[1]) {
			names = append(names, found[1])
		}
	}
	return names
}

// values are the arguments of one use of a text.
type values struct {
	names    []string
	args     []any
	language Language
}

// of returns an argument as it is shown. One that is unknown stays in its braces, where it is noticed.
func (v values) of(name string) string {
	at := slices.Index(v.names, name)
	if at < 0 || at >= len(v.args) {
		return "{" + name + "}"
	}
	switch arg := v.args[at].(type) {
	case Text:
		return arg.In(v.language)
	case Phrase:
		return arg(v.language)
	default:
		return fmt.Sprint(arg)
	}
}

// parser gives go-i18n the {name} syntax, which is easier to edit than Go's templates.
type parser struct{}

func (parser) Cacheable() bool { return true }

func (parser) Parse(source, _, _ string) (template.ParsedTemplate, error) {
	s := sentence{between: argument.Split(source, -1)}
	for _, found := range argument.FindAllStringSubmatch(source, -1) {
		s.names = append(s.names, found[1])
	}
	return s, nil
}

// sentence is a text cut at its arguments, so it has one more piece between them than names.
type sentence struct{ between, names []string }

func (s sentence) Execute(data any) (string, error) {
	var said strings.Builder
	for i, name := range s.names {
		said.WriteString(s.between[i])
		said.WriteString(data.(values).of(name))
	}
	said.WriteString(s.between[len(s.names)])
	return said.String(), nil
}
