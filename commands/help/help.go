// Package help is /help: the menu.
package help

import (
	"context"

	"parlor/commands"
	"parlor/commands/games"
	"parlor/commands/scores"
	"parlor/commands/text"
	"parlor/commands/view"
)

var (
	greeting = text.New("help.greeting", "Welcome to Parlor, {name}!")
	more     = text.New("help.more",
		"`/help game:…` shows a game's options. See also /settings, /privacy and, for managers, /setup.")
)

// New returns the command.
func New(all games.Registry) commands.Command {
	return commands.Command{
		Name: "help", Description: "Show the games, their rules and buttons to start them",
		Options: []*commands.OptionSpec{all.Option("Show one game's rules and options")},
		Run: func(_ context.Context, r *commands.Request) error {
			v := view.For(r, true)
			if !r.Has("game") {
				return r.Reply(commands.Privately(r, menu(v, all)))
			}
			game, err := all.Find(r.Text("game"))
			if err != nil {
				return err
			}
			return r.Reply(commands.Privately(r, page(v, game)))
		},
	}
}

func menu(v view.View, all games.Registry) commands.Message {
	lines := []string{v.Say(greeting, text.Literal(v.Viewer.Name))}
	var plays, pages []commands.Control
	for _, game := range all {
		lines = append(lines, "", commands.Dotted("**"+game.Heading(v.Language)+"**", "/"+game.Name), v.Say(game.HowToPlay))
		plays = append(plays, playButton(v.Say(game.Title), game))
	}
	for _, command := range []string{scores.History, scores.Ranking, scores.Stats} {
		pages = append(pages, commands.Button(v.Say(scores.Titles[command]), commands.ID(command, scores.StartAction)))
	}
	return commands.Card("Parlor", commands.Lines(append(lines, "", commands.Small(v.Say(more)))...), commands.Blue,
		append(commands.ButtonRows(plays...), pages)...)
}

func page(v view.View, game *games.Game) commands.Message {
	return commands.Card(game.Heading(v.Language),
		commands.Lines(v.Say(game.HowToPlay), "", v.Say(game.Usage), "", commands.Small(v.Say(game.Points))),
		commands.Blue, commands.Row{playButton(v.Say(view.PlayLabel), game)})
}

func playButton(label string, game *games.Game) commands.Control {
	return commands.Button(label, commands.ID(game.Name, view.PlayAction)).With(game.Emoji).Main()
}
