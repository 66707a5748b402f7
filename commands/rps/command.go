// Package rps is /rps: rock-paper-scissors against the computer or a member.
package rps

import (
	"context"
	"errors"
	"math/rand/v2"
	"strings"

	"parlor/commands"
	"parlor/commands/duel"
	"parlor/commands/table"
	"parlor/engines/domain"
	"parlor/engines/rps"
)

const name = "rps"

type (
	game = table.Game[duel.State[rps.Match]]
	turn = table.Turn[duel.State[rps.Match]]
)

type command struct {
	duel   *duel.Duel[rps.Match]
	chance *rand.Rand
}

// New adds the game to the hall and returns its command.
func New(hall *table.Hall, chance *rand.Rand) commands.Command {
	about := table.About{Name: name, Emoji: "✂️", Title: title, HowToPlay: howToPlay, Usage: usage, Points: duel.Points}
	c := command{duel.New(hall, about, match{}), chance}
	actions := c.duel.Actions(nil)
	actions[table.PlayAction] = c.play
	actions[duel.MoveAction] = c.duel.OnMove(func(t *turn, seat int, choice uint8) error {
		return c.throw(t, seat, rps.Throw(choice))
	})
	return commands.Command{
		Name: name, Description: "Play rock-paper-scissors against the bot or a member",
		Options: []*commands.OptionSpec{
			commands.SuggestedOption("move", "Rock, paper or scissors"),
			commands.MemberOption("opponent", "Whom to challenge (the bot)"),
			commands.IntOption("rounds", "Best of how many rounds: an odd number (3)", 1, rps.MostRounds),
		},
		Run: c.run, Suggest: suggest, Actions: actions,
	}
}

func (c command) run(ctx context.Context, r *commands.Request) (commands.Reply, error) {
	throw, err := rps.ParseThrow(r.Text("move"))
	if err != nil && r.Has("move") {
		return commands.Reply{}, errCheater
	}
	opponent, err := duel.Opponent(r)
	switch {
	case err != nil:
		return commands.Reply{}, err
	case opponent.ID.IsMember() && r.Has("move"):
		return commands.Reply{}, errMoveWouldShow
	}
	return c.propose(ctx, r, opponent, r.Int("rounds", rps.DefaultRounds), func(t *turn) error {
		if !r.Has("move") {
			return nil
		}
		// Discord shows a command's options above a public reply.
		t.Whisper = !duel.Solo(&t.Game)
		return c.duel.Move(t, func(seat int) error { return c.throw(t, seat, throw) })
	})
}

func (c command) play(ctx context.Context, r *commands.Request) (commands.Reply, error) {
	rounds, err := r.Args.Number(0)
	if len(r.Args) == 0 {
		rounds = rps.DefaultRounds
	} else if err != nil {
		return commands.Reply{}, err
	}
	return c.propose(ctx, r, commands.Member{}, int(rounds), table.Open)
}

func (c command) propose(ctx context.Context, r *commands.Request, opponent commands.Member, rounds int, move func(*turn) error) (commands.Reply, error) {
	m, err := rps.New(rounds)
	if err != nil {
		return commands.Reply{}, errEvenRounds
	}
	if opponent.ID == domain.Nobody {
		opponent.ID = domain.Computer
	}
	return c.duel.Propose(ctx, r, duel.Proposal[rps.Match]{Match: m, Opponent: opponent, Named: r.Has("opponent"), Moves: r.Has("move")}, move)
}

func (c command) throw(t *turn, seat int, throw rps.Throw) (err error) {
	switch t.State.Match, err = t.State.Match.Play(seat, throw); {
	case errors.Is(err, rps.ErrAlreadyThrown):
		return errAlreadyThrown
	case errors.Is(err, rps.ErrNoSuchThrow):
		return errCheater
	case err == nil && duel.Solo(&t.Game):
		t.State.Match, err = t.State.Match.Play(1, rps.Random(c.chance))
	}
	return err
}

// suggest offers the throws that begin like what is typed, or else all three.
func suggest(r *commands.Request) []commands.Suggestion {
	typed := strings.ToLower(strings.TrimSpace(r.Input))
	meant, _ := rps.ParseThrow(typed)
	var all, matching []commands.Suggestion
	for _, throw := range rps.Throws {
		label := hands[throw].name.In(r.OwnLanguage())
		suggestion := commands.Suggestion{Name: label, Value: strings.ToLower(label)}
		all = append(all, suggestion)
		if throw == meant || strings.HasPrefix(suggestion.Value, typed) {
			matching = append(matching, suggestion)
		}
	}
	if matching == nil {
		return all
	}
	return matching
}
