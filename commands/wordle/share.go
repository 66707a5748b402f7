package wordle

import (
	"context"
	"fmt"

	"parlor/commands"
	"parlor/commands/table"
)

// finished returns the game that a control names, if it has ended.
func (c *command) finished(ctx context.Context, r *commands.Request) (*game, error) {
	g, err := c.table.Named(ctx, r)
	if err == nil && !g.Over() {
		return nil, commands.ErrOutdated
	}
	return g, err
}

// unspoiled is finished, but refuses a game that would give the asker's puzzle away.
func (c *command) unspoiled(ctx context.Context, r *commands.Request) (*game, error) {
	g, err := c.finished(ctx, r)
	if err != nil {
		return nil, err
	}
	if g.State.Unsaved && g.Seats[0].Player != r.Member.ID {
		return nil, table.ErrNotPlaying
	}
	spoils, err := c.spoils(ctx, r, g)
	if spoils {
		return nil, errFinishFirst
	}
	return g, err
}

func (c *command) share(ctx context.Context, r *commands.Request) (commands.Reply, error) {
	g, err := c.finished(ctx, r)
	switch {
	case err != nil:
		return commands.Reply{}, err
	case g.State.Mode != daily || g.Seats[0].Player != r.Member.ID:
		return commands.Reply{}, table.ErrNotPlaying
	case !decided(g):
		return commands.Reply{}, commands.ErrOutdated
	}
	v, s := table.ViewFor(r, r.Muted), g.State
	card := commands.Card(
		fmt.Sprint(v.Say(title), " ", number(s.Day), " ", score(s)),
		commands.Lines(commands.Dotted("**"+v.Name(g.Seats[0])+"**", v.Say(s.Language.Name())), usualStyle.grid(s.Rows())),
		table.Color(&g.Header, s.Won()),
		commands.Row{
			dailyButton(v.Say(table.PlayLabel), s.Language).Main(),
			commands.Button(v.Say(guessesLabel), g.ControlID(guessesAction)),
		})
	if r.Muted {
		card.Content = v.Say(notShared)
		return commands.Reply{Mode: commands.Whisper, Message: card}, nil
	}
	return commands.Reply{Mode: commands.Post, Message: card}, nil
}

func (c *command) seeGuesses(ctx context.Context, r *commands.Request) (commands.Reply, error) {
	g, err := c.unspoiled(ctx, r)
	if err != nil {
		return commands.Reply{}, err
	}
	board, err := c.table.Archived(ctx, r, g.ID)
	return commands.Reply{Mode: commands.Whisper, Message: board}, err
}
