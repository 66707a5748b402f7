package ttt

import (
	"cmp"
	"context"
	"slices"

	"parlor/commands"
	"parlor/commands/duel"
	"parlor/commands/table"
	"parlor/commands/view"
	"parlor/engines/tictactoe"
)

func ways(v view.View) []commands.Row {
	var levels commands.Row
	for _, d := range tictactoe.Difficulties {
		levels = append(levels, commands.Button(v.Say(difficulties[d]), commands.ID(name, view.PlayAction, string(d))).Main())
	}
	return append([]commands.Row{levels}, duel.ChallengeRows(v, name)...)
}

// play starts a game against the computer.
func (c command) play(ctx context.Context, r *commands.Request) error {
	difficulty := cmp.Or(tictactoe.Difficulty(r.Args.Text(0)), tictactoe.Medium)
	if !slices.Contains(tictactoe.Difficulties, difficulty) {
		return commands.ErrOutdated
	}
	return c.propose(ctx, r, commands.Member{}, difficulty, table.ShowLikeSource)
}

func (c command) challenge(ctx context.Context, r *commands.Request) error {
	opponent, err := duel.Challenged(r)
	if err != nil {
		return err
	}
	return c.propose(ctx, r, opponent, "", table.Show)
}
