package commands

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/bwmarrin/discordgo"

	"parlor/commands/text"
)

// MaxInput is the most characters that any entry may have.
const MaxInput = 100

// OptionSpec defines an option of a slash command.
type OptionSpec struct {
	Type         discordgo.ApplicationCommandOptionType
	Name         string
	Description  text.Text
	Choices      []*discordgo.ApplicationCommandOptionChoice
	Autocomplete bool
	// MinValue is nil for an integer without bounds.
	MinValue     *float64
	MaxValue     float64
	ChannelTypes []discordgo.ChannelType
}

var (
	errTooLong = Refuse(text.New("general.too_long", "That is too long: the most is {most} characters."), MaxInput)

	noSuchOption = text.New("general.no_such_option", "/{command} has no such option.")
	optionTakes  = text.New("general.option_takes", "`{option}` takes {wanted}.")
	oneOf        = text.New("general.one_of", "one of: {values}")
	wholeNumber  = text.New("general.whole_number", "a whole number from {least} to {most}")
	typeNames    = map[discordgo.ApplicationCommandOptionType]text.Text{
		discordgo.ApplicationCommandOptionString:  text.New("general.type_names_string", "text"),
		discordgo.ApplicationCommandOptionInteger: text.New("general.type_names_integer", "a whole number"),
		discordgo.ApplicationCommandOptionBoolean: text.New("general.type_names_boolean", "true or false"),
		discordgo.ApplicationCommandOptionUser:    text.New("general.type_names_user", "a member"),
		discordgo.ApplicationCommandOptionChannel: text.New("general.type_names_channel", "a channel"),
		discordgo.ApplicationCommandOptionRole:    text.New("general.type_names_role", "a role"),
	}
)

// TextOption defines an option that takes any text or, given choices, one of them.
func TextOption[S ~string](name string, description text.Text, choices ...S) *OptionSpec {
	spec := &OptionSpec{Type: discordgo.ApplicationCommandOptionString, Name: name, Description: description}
	for _, choice := range choices {
		spec.Choices = append(spec.Choices, &discordgo.ApplicationCommandOptionChoice{Name: string(choice), Value: string(choice)})
	}
	return spec
}

// SuggestedOption defines a text option that the command's Autocomplete completes.
func SuggestedOption(name string, description text.Text) *OptionSpec {
	spec := TextOption[string](name, description)
	spec.Autocomplete = true
	return spec
}

// IntOption defines an option that takes a whole number within bounds.
func IntOption(name string, description text.Text, least, most int) *OptionSpec {
	return &OptionSpec{
		Type: discordgo.ApplicationCommandOptionInteger, Name: name, Description: description,
		MinValue: new(float64(least)), MaxValue: float64(most),
	}
}

// BoolOption defines an option that takes true or false.
func BoolOption(name string, description text.Text) *OptionSpec {
	return &OptionSpec{Type: discordgo.ApplicationCommandOptionBoolean, Name: name, Description: description}
}

// MemberOption defines an option that takes a member.
func MemberOption(name string, description text.Text) *OptionSpec {
	return &OptionSpec{Type: discordgo.ApplicationCommandOptionUser, Name: name, Description: description}
}

// checkOptions holds a request to its command's definition. Discord's clients do so too,
// but a terminal does not, nor a client that has an older definition.
func checkOptions(r *Request, specs []*OptionSpec) error {
	known := 0
	for _, spec := range specs {
		option, given := r.Options[spec.Name]
		if !given {
			continue
		}
		known++
		if tooLong(option.Text) {
			return errTooLong
		}
		if wanted := checkOption(option, spec, r.OwnLanguage()); wanted != "" {
			return Refuse(optionTakes, spec.Name, wanted)
		}
	}
	if known < len(r.Options) {
		return Refuse(noSuchOption, r.Name)
	}
	return nil
}

// checkOption returns what the option should have been, or "" if it is good.
func checkOption(option Option, spec *OptionSpec, language text.Language) string {
	if !hasType(option, spec.Type) {
		return typeNames[spec.Type].In(language)
	}
	if spec.MinValue != nil {
		least, most := int(*spec.MinValue), int(spec.MaxValue)
		if n, err := strconv.Atoi(option.Text); err != nil || n < least || n > most {
			return wholeNumber.In(language, least, most)
		}
	}
	var choices []string
	for _, choice := range spec.Choices {
		choices = append(choices, fmt.Sprint(choice.Value))
	}
	if choices != nil && !slices.Contains(choices, option.Text) {
		return oneOf.In(language, strings.Join(choices, ", "))
	}
	return ""
}

func hasType(option Option, wanted discordgo.ApplicationCommandOptionType) bool {
	switch {
	case option.Type != wanted:
		return false
	case wanted == discordgo.ApplicationCommandOptionBoolean:
		return option.Text == "true" || option.Text == "false"
	case wanted == discordgo.ApplicationCommandOptionUser:
		return option.Member.ID.IsMember()
	case wanted == discordgo.ApplicationCommandOptionChannel:
		return option.Channel.ID > 0
	case wanted == discordgo.ApplicationCommandOptionRole:
		return option.Role.ID > 0
	}
	return true
}

func tooLong(entry string) bool { return utf8.RuneCountInString(entry) > MaxInput }

// Accepts reports whether an option takes a value that did not come from a command, but from a button.
func Accepts(spec *OptionSpec, value string) bool {
	return checkOption(Option{Type: spec.Type, Text: value}, spec, text.English) == ""
}
