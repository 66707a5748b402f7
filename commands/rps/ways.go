package rps

import (
	"context"

	"github.com/bwmarrin/discordgo"

	"parlor/commands"
	"parlor/commands/duel"
	"parlor/commands/table"
	"parlor/commands/view"
	"parlor/engines/domain"
	"parlor/engines/rps"
)

const roundsAction = "rounds"

var offeredRounds = []int{1, 3, 5, 7, 9}

// ways returns a menu of rounds, and the controls that start a match of that many.
func ways(v view.View, rounds int) []commands.Row {
	var options []discordgo.SelectMenuOption
	for _, n := range offeredRounds {
		options = append(options, discordgo.SelectMenuOption{Label: v.Say(bestOf, n), Value: commands.Number(n), Default: n == rounds})
	}
	return append([]commands.Row{
		commands.Menu(v.Say(roundsLabel), commands.ID(name, roundsAction), options),
		{commands.Button(v.Say(computerLabel), commands.ID(name, view.PlayAction, commands.Number(rounds))).Main()},
	}, duel.ChallengeRows(v, name, commands.Number(rounds))...)
}

// pickRounds offers the ways again, for the rounds that were picked.
func pickRounds(_ context.Context, r *commands.Request) error {
	rounds, err := commands.Args{r.Input}.Number(0)
	if err != nil {
		return err
	}
	v := view.For(r, true)
	return r.Reply(commands.Privately(r, commands.Card(emoji+" "+v.Say(title), v.Say(howToPlay), commands.Blue, ways(v, int(rounds))...)))
}

// play starts a match against the computer.
func (c command) play(ctx context.Context, r *commands.Request) error {
	rounds, err := r.Args.Number(0)
	if len(r.Args) == 0 {
		rounds = rps.DefaultRounds
	} else if err != nil {
		return err
	}
	return c.propose(ctx, r, commands.Member{ID: domain.Computer}, int(rounds), table.ShowLikeSource)
}

func (c command) challenge(ctx context.Context, r *commands.Request) error {
	rounds, err := r.Args.Number(0)
	if err != nil {
		return err
	}
	opponent, err := duel.Challenged(r)
	if err != nil {
		return err
	}
	return c.propose(ctx, r, opponent, int(rounds), table.Show)
}
