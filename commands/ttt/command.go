// Package ttt is /ttt: tic-tac-toe against a member or the computer.
package ttt

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"slices"

	"parlor/commands"
	"parlor/commands/duel"
	"parlor/commands/games"
	"parlor/commands/table"
	"parlor/commands/view"
	"parlor/engines/domain"
	"parlor/engines/tictactoe"
)

const (
	name = "ttt"

	askSignAction    = "ask"
	signAction       = "sign"
	computerAction   = "bot"
	difficultyAction = "level"
)

type (
	game = duel.Game[state]
	step = duel.Step[state]
)

type command struct {
	duel   *duel.Duel[state]
	chance *rand.Rand
}

// New returns the game.
func New(env table.Env, store duel.Store, chance *rand.Rand) *games.Game {
	g := &games.Game{
		Command: commands.Command{
			Name: name, Description: aboutCommand,
			Options: []*commands.OptionSpec{
				commands.MemberOption("opponent", aboutOpponent),
				commands.TextOption[string]("sign", aboutSign),
				commands.TextOption("difficulty", aboutDifficulty, tictactoe.Difficulties...),
				commands.IntOption("row", aboutRow, 1, tictactoe.Side),
				commands.IntOption("column", aboutColumn, 1, tictactoe.Side),
			},
		},
		Emoji: "⭕", Title: title, HowToPlay: howToPlay, Usage: usage, Ways: ways,
		Settings: []games.Setting{signSetting}, PublicFields: []string{"board"},
	}
	c := command{duel.New(env, store, g, match{}, join), chance}
	g.Run = c.run
	g.Actions[view.PlayAction] = c.play
	g.Actions[duel.ChallengeAction] = c.challenge
	g.Actions[askSignAction] = c.duel.Prompt(signModal)
	g.Actions[signAction] = c.duel.Accept(join)
	g.Actions[computerAction] = c.duel.Control(duel.PlayComputer)
	g.Actions[difficultyAction] = c.duel.Control(setDifficulty)
	g.Actions[duel.MoveAction] = c.duel.OnMove(c.mark)
	return g
}

func (c command) run(ctx context.Context, r *commands.Request) error {
	opponent, err := duel.Opponent(r)
	switch {
	case err != nil:
		return err
	case opponent.ID.IsMember() && r.Has("difficulty"):
		return errDifficultyForMember
	case r.Has("row") != r.Has("column"):
		return errRowAndColumn
	}
	difficulty := tictactoe.Difficulty(r.Text("difficulty"))
	// Asking for the computer takes one's own open challenge to it.
	toComputer := func(r *commands.Request, g game) (step, error) {
		if g.IsNew() || len(g.Seats) > 1 || difficulty == "" && opponent.ID != domain.Computer {
			return step{Game: g}, nil
		}
		g.State.Match.Difficulty = cmp.Or(difficulty, g.State.Match.Difficulty)
		return duel.PlayComputer(r, g)
	}
	return c.propose(ctx, r, opponent, difficulty, duel.Move[state](toComputer).Then(c.typedMove))
}

func (c command) typedMove(r *commands.Request, g game) (step, error) {
	switch {
	case !r.Has("row"):
		return step{Game: g}, nil
	case g.IsNew() && len(g.Seats) == 1:
		return step{}, errNoGame
	}
	return c.duel.Choose(r, g, c.mark, uint8((r.Int("row", 0)-1)*tictactoe.Side+r.Int("column", 0)-1))
}

func (c command) propose(ctx context.Context, r *commands.Request, opponent commands.Member, difficulty tictactoe.Difficulty, move duel.Move[state]) error {
	sign, err := chosenSign(r)
	if err != nil {
		return err
	}
	sign = cmp.Or(sign, usualSign(r.Settings), tictactoe.Cross)
	if difficulty != "" || r.ServerID.IsDirectMessage() || r.Muted {
		opponent = commands.Member{ID: domain.Computer}
	}
	return c.duel.Propose(ctx, r, duel.Proposal[state]{
		Match:    state{Signs: [2]tictactoe.Sign{sign, sign.Opposite()}, Difficulty: cmp.Or(difficulty, tictactoe.Medium)},
		Opponent: opponent, Named: r.Type == commands.Component || r.Has("opponent") || difficulty != "", Moves: r.Has("row"), Join: join,
	}, move)
}

func (c command) mark(s state, seat int, square uint8, solo bool) (_ state, err error) {
	s.Board, err = s.Board.Play(seat, tictactoe.Square(square))
	switch {
	case errors.Is(err, tictactoe.ErrNotYourTurn):
		return s, errNotYourTurn
	case errors.Is(err, tictactoe.ErrTaken):
		return s, errTaken
	case errors.Is(err, tictactoe.ErrOffBoard):
		return s, commands.ErrOutdated
	case err == nil && solo && !s.Board.Over():
		s.Board, err = s.Board.Play(1, s.Difficulty.Choose(s.Board, c.chance))
	}
	return s, err
}

func setDifficulty(r *commands.Request, g game) (step, error) {
	difficulty := tictactoe.Difficulty(r.Input)
	switch {
	case g.State.Match.Board.Moves() > 0:
		return step{}, table.ErrStale
	case g.SeatOf(r.Member.ID) != 0:
		return step{}, table.ErrNotPlaying
	case !slices.Contains(tictactoe.Difficulties, difficulty):
		return step{}, commands.ErrOutdated
	}
	g.State.Match.Difficulty = difficulty
	return step{Game: g}, nil
}
