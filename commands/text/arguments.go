package text

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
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

// fill puts the arguments in a wording.
func (v values) fill(wording string) string {
	var said strings.Builder
	for {
		before, rest, _ := strings.Cut(wording, "{")
		name, after, found := strings.Cut(rest, "}")
		if !found {
			return said.String() + wording
		}
		said.WriteString(before)
		said.WriteString(v.of(name))
		wording = after
	}
}
