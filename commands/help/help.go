// Package help is /help: the menu, and each game's page.
package help

import (
	"context"
	"time"

	"parlor/commands"
	"parlor/commands/games"
	"parlor/commands/view"
	"parlor/engines/domain"
)

const (
	name = "help"

	menuAction   = "menu"
	gameAction   = "game"
	resumeAction = "resume"
)

// Store is what the menu reads.
type Store interface {
	ListOpenGames(context.Context, domain.UserID, domain.ServerID, time.Time) ([]domain.StoredGame, error)
}

type command struct {
	games   games.Registry
	store   Store
	mention func(command string) string
}

// New returns the command. Mention is the router's.
func New(all games.Registry, store Store, mention func(command string) string) commands.Command {
	c := command{all, store, mention}
	return commands.Command{
		Name: name, Description: aboutCommand,
		Options: []*commands.OptionSpec{all.Option(aboutGame)},
		Run: func(ctx context.Context, r *commands.Request) error {
			if r.Has("game") {
				return c.showGame(r, r.Text("game"))
			}
			return c.showMenu(ctx, r)
		},
		Actions: map[string]commands.Handler{
			menuAction: c.showMenu, resumeAction: c.resume,
			gameAction: func(_ context.Context, r *commands.Request) error { return c.showGame(r, r.Args.Text(0)) },
		},
	}
}

func (c command) showGame(r *commands.Request, kind string) error {
	game, err := c.games.Find(kind)
	if err != nil {
		return err
	}
	v := view.For(r, true)
	lines := []string{v.Say(game.HowToPlay)}
	if game.Legend != nil {
		lines = append(lines, game.Legend(v))
	}
	lines = append(lines, "", c.mention(game.Name), v.Say(game.Usage), "", commands.Small(v.Say(game.Points)))
	rows := []commands.Row{{playButton(v.Say(view.PlayLabel), game)}}
	if game.Ways != nil {
		rows = game.Ways(v)
	}
	rows = append(rows, commands.Row{commands.Button(v.Say(backLabel), commands.ID(name, menuAction))})
	return r.Reply(commands.Privately(r, commands.Card(game.Heading(v.Language), commands.Lines(lines...), commands.Blue, rows...)))
}

func playButton(label string, game *games.Game) commands.Control {
	return commands.Button(label, commands.ID(game.Name, view.PlayAction)).Main()
}
