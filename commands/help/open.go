package help

import (
	"context"
	"strings"

	"github.com/bwmarrin/discordgo"

	"parlor/commands"
	"parlor/commands/games"
	"parlor/commands/view"
	"parlor/engines/domain"
)

// mostButtons is how many open games get a button each. More share a menu, so that all fits one screen.
const mostButtons = 3

// openGame is a game that the asker can go back to.
type openGame struct {
	id    domain.GameID
	game  *games.Game
	label string
}

// openGames returns the viewer's open games in this server, newest first.
func (c command) openGames(ctx context.Context, v view.View) (open []openGame, err error) {
	found, err := c.store.ListOpenGames(ctx, v.Viewer.ID, v.Server.ID, v.Now)
	if err != nil {
		return nil, err
	}
	for _, stored := range found {
		game, err := c.games.Find(stored.Kind)
		if err != nil {
			continue // another release's game
		}
		description, err := game.Table.Describe(v, stored)
		if err != nil {
			continue // a damaged one
		}
		label := v.Say(game.Title)
		if description != "" {
			label = commands.Dotted(label, description)
		}
		open = append(open, openGame{stored.ID, game, label})
	}
	return open, nil
}

// args names the game in a button's id or a menu's value.
func (g openGame) args() []string { return []string{g.game.Name, commands.Number(g.id)} }

func resumeRow(v view.View, open []openGame) (row commands.Row) {
	if len(open) <= mostButtons {
		for _, g := range open {
			row = append(row, commands.Button(g.label, commands.ID(name, resumeAction, g.args()...)).With(g.game.Emoji).Green())
		}
		return row
	}
	options := make([]discordgo.SelectMenuOption, len(open))
	for i, g := range open {
		options[i] = discordgo.SelectMenuOption{
			Label: g.label, Value: strings.Join(g.args(), " "), Emoji: &discordgo.ComponentEmoji{Name: g.game.Emoji},
		}
	}
	return commands.Menu(v.Say(resumeLabel), commands.ID(name, resumeAction), options)
}

func (c command) resume(ctx context.Context, r *commands.Request) error {
	args := r.Args
	if r.Input != "" {
		args = strings.Fields(r.Input)
	}
	game, gameErr := c.games.Find(args.Text(0))
	id, idErr := args.Number(1)
	if gameErr != nil || idErr != nil {
		return commands.ErrOutdated
	}
	return game.Table.Resume(ctx, r, domain.GameID(id))
}
