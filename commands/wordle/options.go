package wordle

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	"parlor/commands"
	"parlor/engines/domain"
	"parlor/engines/wordle/words"
)

// Arguments in ids.
const (
	on      = "on"
	off     = "off"
	unsaved = "unsaved"
)

// options are what a player asked for, by command or by button. What they left unsaid is zero.
type options struct {
	mode       mode
	language   words.Code
	hard, save *bool
	guess      *string
	// remember keeps the language and hard mode for the player's next games.
	remember bool
	// inPlace puts the answer in place of the private message whose control was used.
	inPlace bool
	// question is set on a guess that comes from askWhichGame, and keeps it from being played twice.
	question *domain.UsageKey
}

func typedOptions(r *commands.Request) options {
	o := options{mode: mode(r.Text("mode")), language: words.Code(r.Text("language")), remember: true}
	if r.Has("hard") {
		o.hard = new(r.Bool("hard", false))
	}
	if r.Has("save") {
		o.save = new(r.Bool("save", true))
	}
	if r.Has("guess") {
		o.guess = new(r.Text("guess"))
	}
	return o
}

// pressed returns the handler of a control whose arguments are a mode, a language and perhaps unsaved.
// A menu's pick is the language.
func (c *command) pressed(base options) commands.Handler {
	return func(ctx context.Context, r *commands.Request) error {
		o := base
		o.mode, o.language = mode(r.Args.Text(0)), words.Code(cmp.Or(r.Input, r.Args.Text(1)))
		if r.Args.Text(2) == unsaved {
			o.save = new(false)
		}
		if len(r.Args) > 0 && (!slices.Contains(modes, o.mode) || o.language != "" && words.Find(o.language) == nil) {
			return commands.ErrOutdated
		}
		return c.open(ctx, r, o)
	}
}

func (o options) offTheRecord() bool { return o.save != nil && !*o.save }

// languageFor returns the language of a new game. It is never that of the player's Discord client,
// so that a server shares one daily.
func (o options) languageFor(r *commands.Request) words.Code {
	own, server := words.Code(r.Settings[commands.LanguageSetting]), words.Code(r.Server.Language())
	switch {
	case r.ServerID.IsDirectMessage():
		server = ""
	case o.mode == channel, o.mode.isOnCard():
		own = ""
	}
	return firstDictionary(o.language, words.Code(r.Settings[languageSetting]), own, server)
}

// remembered returns the changes that the options make to the player's settings.
func (o options) remembered(r *commands.Request) domain.Settings {
	if !o.remember {
		return nil
	}
	changes := domain.Settings{}
	if o.language != "" && string(o.language) != r.Settings[languageSetting] {
		changes[languageSetting] = string(o.language)
	}
	if o.hard != nil && *o.hard != playsHard(r.Settings) {
		changes[hardSetting] = strconv.FormatBool(*o.hard)
	}
	return changes
}

// replyUnplayed answers options that make no move, in private.
func (c *command) replyUnplayed(ctx context.Context, r *commands.Request, o options, m commands.Message) error {
	if err := c.store.ChangeSettings(ctx, r.Member.ID, o.remembered(r)); err != nil {
		return err
	}
	if o.inPlace {
		return r.Reply(commands.Privately(r, m))
	}
	return r.Reply(commands.Reply{Mode: commands.Ephemeral, Message: m})
}
