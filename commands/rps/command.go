// Package rps is /rps: rock-paper-scissors against the computer or a member.
package rps

import (
	"context"
	"errors"
	"math/rand/v2"
	"strings"
	"unicode"

	"parlor/commands"
	"parlor/commands/duel"
	"parlor/commands/games"
	"parlor/commands/table"
	"parlor/commands/view"
	"parlor/engines/domain"
	"parlor/engines/rps"
)

const (
	name  = "rps"
	emoji = "✂️"
)

type (
	game = duel.Game[rps.Match]
	step = duel.Step[rps.Match]
)

type command struct {
	duel   *duel.Duel[rps.Match]
	chance *rand.Rand
}

// New returns the game.
func New(env table.Env, store duel.Store, chance *rand.Rand) *games.Game {
	g := &games.Game{
		Command: commands.Command{
			Name: name, Description: aboutCommand,
			Options: []*commands.OptionSpec{
				commands.SuggestedOption("move", aboutMove),
				commands.MemberOption("opponent", aboutOpponent),
				commands.IntOption("rounds", aboutRounds, 1, rps.MostRounds),
			},
			Autocomplete: suggest,
		},
		Emoji: emoji, Title: title, HowToPlay: howToPlay, Usage: usage, PublicFields: []string{"best_of", "rounds"},
		Ways: func(v view.View) []commands.Row { return ways(v, rps.DefaultRounds) },
	}
	c := command{duel.New(env, store, g, match{}, table.Show), chance}
	g.Run = c.run
	g.Actions[view.PlayAction] = c.play
	g.Actions[roundsAction] = pickRounds
	g.Actions[duel.ChallengeAction] = c.challenge
	g.Actions[duel.MoveAction] = c.duel.OnMove(c.throw)
	return g
}

func (c command) run(ctx context.Context, r *commands.Request) error {
	throw, err := typedThrow(r)
	if err != nil {
		return err
	}
	opponent, err := duel.Opponent(r)
	switch {
	case err != nil:
		return err
	case opponent.ID.IsMember() && r.Has("move"):
		return errMoveWouldShow
	case opponent.ID == domain.Nobody:
		opponent.ID = domain.Computer
	}
	return c.propose(ctx, r, opponent, r.Int("rounds", rps.DefaultRounds), func(r *commands.Request, g game) (step, error) {
		if !r.Has("move") {
			return step{Game: g}, nil
		}
		next, err := c.duel.Choose(r, g, c.throw, uint8(throw))
		// Discord shows a command's options above a public reply.
		next.Private = !duel.Solo(g.Header)
		return next, err
	})
}

// typedThrow reads the move option, if it is given. Initials are English, so it refuses one that
// also begins another throw in the player's language, as S begins Stein.
func typedThrow(r *commands.Request) (rps.Throw, error) {
	if !r.Has("move") {
		return 0, nil
	}
	throw, err := rps.ParseThrow(r.Text("move"))
	if err != nil {
		return 0, errCheater
	}
	typed := strings.ToLower(strings.TrimFunc(r.Text("move"), func(r rune) bool { return !unicode.IsLetter(r) }))
	if len(typed) != 1 {
		return throw, nil
	}
	for _, other := range rps.Throws {
		if other != throw && strings.HasPrefix(strings.ToLower(hands[other].name.In(r.OwnLanguage())), typed) {
			return 0, errInitial
		}
	}
	return throw, nil
}

func (c command) propose(ctx context.Context, r *commands.Request, opponent commands.Member, rounds int, move duel.Move[rps.Match]) error {
	m, err := rps.New(rounds)
	if err != nil {
		return errEvenRounds
	}
	return c.duel.Propose(ctx, r, duel.Proposal[rps.Match]{
		Match: m, Opponent: opponent, Named: r.Type == commands.Component || r.Has("opponent"), Moves: r.Has("move"),
		Join: table.Show[duel.State[rps.Match]],
	}, move)
}

func (c command) throw(m rps.Match, seat int, throw uint8, solo bool) (rps.Match, error) {
	m, err := m.Play(seat, rps.Throw(throw))
	switch {
	case errors.Is(err, rps.ErrAlreadyThrown):
		return m, errAlreadyThrown
	case errors.Is(err, rps.ErrNoSuchThrow):
		return m, errCheater
	case err == nil && solo:
		return m.Play(1, rps.Random(c.chance))
	}
	return m, err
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
