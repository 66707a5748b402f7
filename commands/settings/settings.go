// Package settings is /settings: what each player chooses for themselves, in every server.
package settings

import (
	"context"
	"slices"

	"parlor/commands"
	"parlor/commands/games"
	"parlor/commands/view"
	"parlor/engines/domain"
)

const (
	name = "settings"

	showAction = "show"
	askAction  = "ask"
	// setAction has its value in its id, and enterAction takes a menu's pick or a modal's text.
	setAction   = "set"
	enterAction = "enter"

	// serverLanguage is the choice of no language of one's own.
	serverLanguage = "server"
)

// Page is the player's settings, as the menu links to them.
var Page = commands.Page{Command: name, ID: commands.ID(name, showAction)}

// Store keeps players' settings.
type Store interface {
	ChangeSettings(context.Context, domain.UserID, domain.Settings) error
}

type command struct {
	store    Store
	settings []games.Setting
}

// New returns the command, with the language and every game's settings.
func New(all games.Registry, store Store) commands.Command {
	c := command{store, []games.Setting{languageSetting()}}
	for _, g := range all {
		for _, setting := range g.Settings {
			// Games may share a setting.
			if _, listed := c.find(setting.Option.Name); !listed {
				c.settings = append(c.settings, setting)
			}
		}
	}
	options := make([]*commands.OptionSpec, len(c.settings))
	for i, setting := range c.settings {
		options[i] = setting.Option
	}
	return commands.Command{
		Name: name, Description: aboutCommand, Options: options,
		Run: func(ctx context.Context, r *commands.Request) error {
			typed := domain.Settings{}
			for option := range r.Options {
				typed[option] = r.Text(option)
			}
			return c.change(ctx, r, typed)
		},
		Actions: map[string]commands.Handler{
			showAction: func(ctx context.Context, r *commands.Request) error { return c.change(ctx, r, nil) },
			askAction:  c.ask,
			setAction: func(ctx context.Context, r *commands.Request) error {
				return c.change(ctx, r, domain.Settings{r.Args.Text(0): r.Args.Text(1)})
			},
			enterAction: func(ctx context.Context, r *commands.Request) error {
				return c.change(ctx, r, domain.Settings{r.Args.Text(0): r.Input})
			},
		},
	}
}

func (c command) find(name string) (games.Setting, bool) {
	at := slices.IndexFunc(c.settings, func(s games.Setting) bool { return s.Option.Name == name })
	if at < 0 {
		return games.Setting{}, false
	}
	return c.settings[at], true
}

// change stores values, whether they were typed or come from a control, and shows the page.
func (c command) change(ctx context.Context, r *commands.Request, values domain.Settings) (err error) {
	for option, value := range values {
		setting, known := c.find(option)
		switch {
		case !known || !commands.Accepts(setting.Option, value):
			return commands.ErrOutdated
		case setting.Parse != nil:
			values[option], err = setting.Parse(value)
		}
		if err != nil {
			return err
		}
	}
	if err := c.store.ChangeSettings(ctx, r.Member.ID, values); err != nil {
		return err
	}
	r.Settings = r.Settings.With(values)
	return r.Reply(commands.Privately(r, c.draw(view.For(r, true))))
}

// ask opens the modal of a setting whose value is typed.
func (c command) ask(_ context.Context, r *commands.Request) error {
	setting, known := c.find(r.Args.Text(0))
	if !known {
		return commands.ErrOutdated
	}
	question := setting.Show(view.For(r, true)).Question
	if question.Button == "" {
		return commands.ErrOutdated
	}
	return r.Reply(commands.Reply{Mode: commands.ShowModal, Modal: commands.Modal{
		ID: commands.ID(name, enterAction, setting.Option.Name), Title: title.In(r.OwnLanguage()),
		Label: question.Label, Placeholder: question.Placeholder, MaxLength: commands.MaxInput,
	}})
}
