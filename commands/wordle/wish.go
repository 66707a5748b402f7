package wordle

import (
	"cmp"
	"context"
	"slices"

	"parlor/commands"
	"parlor/commands/text"
	"parlor/engines/domain"
)

// Arguments in ids.
const (
	on      = "on"
	off     = "off"
	unsaved = "unsaved"
)

// wish is what a player asked for. What they left unsaid is zero.
type wish struct {
	mode       mode
	language   text.Language
	hard, save *bool
	guess      *string
	// once is claimed with a guess that must not be played twice.
	once *domain.UsageKey
}

// opener answers a wish.
type opener func(context.Context, *commands.Request, wish) (commands.Reply, error)

func typedWish(r *commands.Request) wish {
	w := wish{mode: mode(r.Text("mode")), language: text.Language(r.Text("language"))}
	if r.Has("hard") {
		w.hard = new(r.Bool("hard", false))
	}
	if r.Has("save") {
		w.save = new(r.Bool("save", true))
	}
	if r.Has("guess") {
		w.guess = new(r.Text("guess"))
	}
	return w
}

// pressed returns the handler of a button whose arguments are a mode, a language and perhaps unsaved.
func pressed(open opener) commands.Handler {
	return func(ctx context.Context, r *commands.Request) (commands.Reply, error) {
		w := wish{mode: mode(r.Args.Text(0)), language: text.Language(r.Args.Text(1))}
		if r.Args.Text(2) == unsaved {
			w.save = new(false)
		}
		if len(r.Args) > 0 && (!slices.Contains(modes, w.mode) || !slices.Contains(text.Languages, w.language)) {
			return commands.Reply{}, commands.ErrOutdated
		}
		return open(ctx, r, w)
	}
}

func (w wish) offTheRecord() bool { return w.save != nil && !*w.save }

// languageFor returns the language of a new game.
func (w wish) languageFor(r *commands.Request) text.Language {
	return cmp.Or(w.language, text.Language(r.Player["wordle_language"]), r.Language(w.mode != channel))
}

func (c *command) remember(ctx context.Context, r *commands.Request, w wish) error {
	change := domain.Settings{}
	if w.language != "" && string(w.language) != r.Player["wordle_language"] {
		change["wordle_language"] = string(w.language)
	}
	if w.hard != nil && *w.hard != (r.Player["wordle_hard"] == "true") {
		change["wordle_hard"] = map[bool]string{true: "true"}[*w.hard]
	}
	return c.store.ChangeSettings(ctx, r.Member.ID, change)
}
