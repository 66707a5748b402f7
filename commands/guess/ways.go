package guess

import (
	"context"

	"parlor/commands"
	"parlor/commands/view"
	"parlor/engines/guess"
)

var offeredLimits = []int{100, guess.DefaultMax, 1_000_000}

func ways(v view.View) []commands.Row {
	var rows []commands.Row
	for _, limit := range offeredLimits {
		button := commands.Button(v.Say(postLabel, limit), commands.ID(name, postAction, commands.Number(limit)))
		if limit == guess.DefaultMax {
			button = button.Main()
		}
		rows = append(rows, commands.Row{button})
	}
	return rows
}

// play opens the channel's game, in private if its button is on a private message.
func (c command) play(ctx context.Context, r *commands.Request) error {
	return c.openFromButton(ctx, r, r.Source.Private)
}

func (c command) post(ctx context.Context, r *commands.Request) error {
	return c.openFromButton(ctx, r, false)
}

func (c command) openFromButton(ctx context.Context, r *commands.Request, private bool) error {
	if len(r.Args) == 0 {
		return c.open(ctx, r, 0, private)
	}
	limit, err := r.Args.Number(0)
	if err != nil || limit < 1 || limit > guess.LargestMax {
		return commands.ErrOutdated
	}
	return c.open(ctx, r, int(limit), private)
}
