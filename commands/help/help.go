// Package help is /help: the menu.
package help

import (
	"context"

	"parlor/commands"
	"parlor/commands/scores"
	"parlor/commands/table"
	"parlor/commands/text"
)

var (
	greeting = text.New("Welcome to Parlor, %s!", "Et donem la benvinguda a Parlor, %s!")
	more     = text.New(
		"`/help game:…` shows a game's options. See also /settings, /privacy and, for managers, /setup.",
		"`/help game:…` mostra les opcions d'un joc. També hi ha /settings, /privacy i, per a qui gestiona el servidor, /setup.")
)

// New returns the command, for the games that the hall has by now.
func New(hall *table.Hall) commands.Command {
	return commands.Command{
		Name: "help", Description: "Show the games, their rules and buttons to start them",
		Options: []*commands.OptionSpec{hall.Option("Show one game's rules and options")},
		Run: func(_ context.Context, r *commands.Request) (commands.Reply, error) {
			v := table.ViewFor(r, true)
			if !r.Has("game") {
				return commands.Privately(r, menu(v, hall.Kinds())), nil
			}
			kind, err := hall.Kind(r.Text("game"))
			if err != nil {
				return commands.Reply{}, err
			}
			return commands.Privately(r, page(v, kind.About())), nil
		},
	}
}

func menu(v table.View, kinds []table.Kind) commands.Message {
	lines := []string{v.Say(greeting, text.Literal(v.Request.Member.Name))}
	var games, pages commands.Row
	for _, kind := range kinds {
		game := kind.About()
		lines = append(lines, "", commands.Dotted("**"+game.Heading(v.Language)+"**", "/"+game.Name), v.Say(game.HowToPlay))
		games = append(games, playButton(v.Say(game.Title), game))
	}
	for _, command := range []string{scores.History, scores.Ranking, scores.Stats} {
		pages = append(pages, commands.Button(v.Say(scores.Titles[command]), commands.ID(command, scores.StartAction)))
	}
	return commands.Card("Parlor", commands.Lines(append(lines, "", commands.Small(v.Say(more)))...), commands.Blue, games, pages)
}

func page(v table.View, game *table.About) commands.Message {
	return commands.Card(game.Heading(v.Language),
		commands.Lines(v.Say(game.HowToPlay), "", v.Say(game.Usage), "", commands.Small(v.Say(game.Points))),
		commands.Blue, commands.Row{playButton(v.Say(table.PlayLabel), game)})
}

func playButton(label string, game *table.About) commands.Control {
	return commands.Button(label, commands.ID(game.Name, table.PlayAction)).With(game.Emoji).Main()
}
