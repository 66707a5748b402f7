package discordtest

import (
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/bwmarrin/discordgo"
)

var (
	emojiName   = regexp.MustCompile(`^\w{2,32}$`)
	commandName = regexp.MustCompile(`^[-_'\p{Ll}\p{Lo}\p{N}]{1,32}$`)
)

// Emoji is one of the application's emojis.
type Emoji struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

// Command is a registered command.
type Command struct {
	discordgo.ApplicationCommand
	Contexts []int `json:"contexts"`
	Installs []int `json:"integration_types"`
}

// Emojis lists the application's emojis.
func (d *Discord) Emojis() []Emoji { return snapshot(d, &d.emojis) }

// AddEmojis gives the application emojis, as if an earlier run had uploaded them.
func (d *Discord) AddEmojis(names ...string) {
	d.mu.Lock()
	defer d.mu.Unlock()
	for _, name := range names {
		d.emojis = append(d.emojis, Emoji{decimal(d.newID()), name})
	}
}

// DeleteEmoji removes an emoji, as the bot's owner might.
func (d *Discord) DeleteEmoji(name string) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.emojis = slices.DeleteFunc(d.emojis, func(e Emoji) bool { return e.Name == name })
}

// Commands lists the registered commands.
func (d *Discord) Commands() []Command { return snapshot(d, &d.definitions) }

// AddEntryPoint gives the application the command that Discord adds when Activities are enabled.
func (d *Discord) AddEntryPoint() {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.entryPoint = object{"id": decimal(d.newID()), "type": 4.0, "name": "launch", "description": "Launch an activity", "handler": 2.0}
}

// The rest of this file runs with mu held.

func (d *Discord) listCommands(request) any {
	listed := append([]object{}, d.commands...)
	if d.entryPoint != nil {
		listed = append(listed, d.entryPoint)
	}
	return listed
}

func (d *Discord) postEmoji(r request) any {
	var in struct{ Name, Image string }
	jsonErr := json.Unmarshal(r.body, &in)
	_, encoded, _ := strings.Cut(in.Image, ";base64,")
	image, err := base64.StdEncoding.DecodeString(encoded)
	err = errors.Join(jsonErr, err,
		forbid(!strings.HasPrefix(http.DetectContentType(image), "image/"), "what is no image"),
		counted("bytes in an image", len(image), 1, 256<<10),
		forbid(!emojiName.MatchString(in.Name), "the name %q", in.Name),
		forbid(slices.ContainsFunc(d.emojis, func(e Emoji) bool { return e.Name == in.Name }), "the name %q twice", in.Name))
	if err != nil {
		return invalid(err)
	}
	d.emojis = append(d.emojis, Emoji{decimal(d.newID()), in.Name})
	return d.emojis[len(d.emojis)-1]
}

func (d *Discord) putCommands(r request) any {
	var definitions []Command
	var stored []object
	problems := []error{json.Unmarshal(r.body, &definitions), json.Unmarshal(r.body, &stored)}
	seen := map[string]bool{}
	for _, c := range definitions {
		problems = append(problems, c.check(), forbid(seen[c.Name], "/%s twice", c.Name))
		seen[c.Name] = true
	}
	if err := errors.Join(problems...); err != nil {
		return invalid(err)
	}
	if d.entryPoint != nil {
		at := slices.IndexFunc(stored, func(c object) bool { return reflect.DeepEqual(c, d.entryPoint) })
		if at < 0 {
			return refusal{status: 400, Code: 50240, Message: "You cannot remove this app's Entry Point command in a bulk update operation"}
		}
		stored, definitions = slices.Delete(stored, at, at+1), slices.Delete(definitions, at, at+1)
	}
	for _, c := range stored {
		dropDefaults(c)
		c["id"], c["application_id"], c["version"] = decimal(d.newID()), decimal(BotID), decimal(d.newID())
		c["dm_permission"], c["nsfw"] = true, false
		if c["default_member_permissions"] == nil {
			c["default_member_permissions"] = nil
		}
	}
	// Discord promises no order.
	slices.Reverse(stored)
	d.commands, d.definitions = stored, definitions
	return stored
}

// dropDefaults leaves out what is null or false, as Discord does when it lists a command.
func dropDefaults(definition object) {
	for field, value := range definition {
		if value == nil || value == false {
			delete(definition, field)
		}
	}
	options, _ := definition["options"].([]any)
	for _, option := range options {
		if option, ok := option.(object); ok {
			dropDefaults(option)
		}
	}
}

func (c Command) check() error {
	whole := &discordgo.ApplicationCommandOption{Name: c.Name, Description: c.Description, Options: c.Options}
	if c.DescriptionLocalizations != nil {
		whole.DescriptionLocalizations = *c.DescriptionLocalizations
	}
	return errors.Join(checkDefinition(whole), counted("characters in /"+c.Name, characters(whole), 1, 8000))
}

// characters measures a definition as Discord does: only a field's longest localisation counts.
func characters(o *discordgo.ApplicationCommandOption) int {
	total := utf8.RuneCountInString(o.Description)
	for _, description := range o.DescriptionLocalizations {
		total = max(total, utf8.RuneCountInString(description))
	}
	total += utf8.RuneCountInString(o.Name)
	for _, choice := range o.Choices {
		total += utf8.RuneCountInString(fmt.Sprint(choice.Name, choice.Value))
	}
	for _, option := range o.Options {
		total += characters(option)
	}
	return total
}

func checkDefinition(d *discordgo.ApplicationCommandOption) error {
	name, options := d.Name, d.Options
	problems := []error{
		forbid(!commandName.MatchString(name), "the name %q", name),
		within("the description of "+name, d.Description, 1, 100),
		counted("options of "+name, len(options), 0, 25),
	}
	for locale, description := range d.DescriptionLocalizations {
		problems = append(problems, forbid(locale == "" || discordgo.Locales[locale] == "", "the locale %q", string(locale)),
			within("the description of "+name+" in "+string(locale), description, 1, 100))
	}
	seen := map[string]bool{}
	for i, o := range options {
		problems = append(problems, checkDefinition(o),
			counted("choices of "+o.Name, len(o.Choices), 0, 25),
			forbid(seen[o.Name], "the option %s twice", o.Name),
			forbid(o.Required && i > 0 && !options[i-1].Required, "%s is required after an option that is not", o.Name),
			forbid(o.Autocomplete && len(o.Choices) > 0, "%s has both choices and autocompletion", o.Name))
		seen[o.Name] = true
	}
	return errors.Join(problems...)
}
