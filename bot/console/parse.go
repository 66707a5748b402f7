package console

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/text/unicode/norm"

	"parlor/commands"
)

const quoted = `"[^"]+"|'[^']+'|“[^”]+”|‘[^’]+’`

var (
	// token is an option's name between a space and a colon, or else a quoted value or a word.
	token    = regexp.MustCompile(`^(?: ([A-Za-z][A-Za-z_-]*) ?[:=]| ?((?:` + quoted + `)[^ ]*|[^ ]+))`)
	inQuotes = regexp.MustCompile(`^(?:` + quoted + `)$`)

	booleans = map[string]string{
		"true": "true", "yes": "true", "y": "true", "on": "true",
		"false": "false", "no": "false", "n": "false", "off": "false",
	}
)

// tidy makes one printable line, with single spaces between its words.
func tidy(line string) string {
	return norm.NFC.String(strings.Join(strings.Fields(printable(line)), " "))
}

func unquote(value string) string {
	if !inQuotes.MatchString(value) {
		return value
	}
	characters := []rune(value)
	return strings.TrimSpace(string(characters[1 : len(characters)-1]))
}

func definitionOf(name string, definitions []*commands.Command) *commands.Command {
	for _, definition := range definitions {
		if strings.EqualFold(definition.Name, name) {
			return definition
		}
	}
	return nil
}

// parseCommand reads a tidy line such as "ttt opponent:@bob sign: ★". It leaves the values for
// the router to judge.
func parseCommand(line string, definitions []*commands.Command, names directory) (commands.Request, error) {
	line = strings.TrimSpace(line)
	name, _, _ := strings.Cut(line, " ")
	definition := definitionOf(name, definitions)
	if definition == nil {
		return commands.Request{}, fmt.Errorf("there is no /%s; help lists the commands", name)
	}
	values := map[string]string{}
	for option, rest := "", line[len(name):]; rest != ""; {
		found := token.FindStringSubmatch(rest)
		rest = rest[len(found[0]):]
		if found[1] == "" {
			if option == "" {
				option = unnamedOption(found[2], definition.Options)
			}
			values[option] = strings.TrimSpace(values[option] + " " + unquote(found[2]))
			continue
		}
		option = strings.ToLower(found[1])
		if _, repeated := values[option]; repeated {
			return commands.Request{}, fmt.Errorf("%s is given twice", option)
		}
		values[option] = ""
	}
	return slash(definition, values, names), nil
}

// unnamedOption is the option that a value without a name is for: the first, or for "@bob" the
// first that takes a member.
func unnamedOption(value string, specs []*commands.OptionSpec) string {
	if len(specs) == 0 {
		return ""
	}
	at := slices.IndexFunc(specs, func(spec *commands.OptionSpec) bool {
		return strings.HasPrefix(value, "@") && spec.Type == discordgo.ApplicationCommandOptionUser
	})
	return specs[max(0, at)].Name
}

// parseMove reads a plain line as a board's shorthand, if it has a word for every option.
func parseMove(line string, short *commands.Shorthand, definitions []*commands.Command, names directory) (commands.Request, bool) {
	values := map[string]string{}
	maps.Copy(values, short.Fixed)
	last := len(short.Options) - 1
	for _, option := range short.Options[:last] {
		end := strings.IndexFunc(line, func(r rune) bool { return r == ',' || unicode.IsSpace(r) })
		if end < 0 {
			return commands.Request{}, false
		}
		values[option], line = line[:end], strings.TrimLeft(line[end:], ", ")
	}
	values[short.Options[last]] = unquote(line)
	return slash(definitionOf(short.Command, definitions), values, names), true
}

func slash(definition *commands.Command, values map[string]string, names directory) commands.Request {
	r := commands.Request{Type: commands.SlashCommand, Name: definition.Name, Options: map[string]commands.Option{}}
	for name, value := range values {
		r.Options[name] = commands.Option{Text: value}
	}
	for _, spec := range definition.Options {
		if value, given := values[spec.Name]; given {
			r.Options[spec.Name] = typedOption(value, spec, names)
		}
	}
	return r
}

// typedOption gives a value the type and the spelling that Discord's client would send.
func typedOption(value string, spec *commands.OptionSpec, names directory) commands.Option {
	option := commands.Option{Type: spec.Type, Text: value}
	switch spec.Type {
	case discordgo.ApplicationCommandOptionUser:
		return commands.Option{Type: spec.Type, Member: names.member(value)}
	case discordgo.ApplicationCommandOptionChannel:
		return commands.Option{Type: spec.Type, Channel: names.channel(value)}
	case discordgo.ApplicationCommandOptionRole:
		return commands.Option{Type: spec.Type, Role: names.role(value)}
	case discordgo.ApplicationCommandOptionBoolean:
		option.Text = booleans[strings.ToLower(value)]
	}
	for _, choice := range spec.Choices {
		if sent := fmt.Sprint(choice.Value); strings.EqualFold(value, sent) || strings.EqualFold(value, choice.Name) {
			option.Text = sent
		}
	}
	return option
}
