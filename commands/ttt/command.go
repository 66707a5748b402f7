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
	"parlor/commands/table"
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

type state struct {
	Board tictactoe.Board   `json:"board"`
	Signs [2]tictactoe.Sign `json:"signs"`
	// Difficulty is the computer's, should it play.
	Difficulty tictactoe.Difficulty `json:"difficulty"`
}

type (
	game = table.Game[duel.State[state]]
	turn = table.Turn[duel.State[state]]
)

type command struct {
	duel   *duel.Duel[state]
	chance *rand.Rand
}

// New adds the game to the hall and returns its command.
func New(hall *table.Hall, chance *rand.Rand) commands.Command {
	about := table.About{Name: name, Emoji: "⭕", Title: title, HowToPlay: howToPlay, Usage: usage, Points: duel.Points}
	c := command{duel.New(hall, about, match{}), chance}
	actions := c.duel.Actions(join)
	actions[table.PlayAction] = c.play
	actions[askSignAction] = c.duel.Prompt(askSign)
	actions[signAction] = c.duel.Accept(join)
	actions[computerAction] = c.duel.Control(duel.PlayComputer)
	actions[difficultyAction] = c.duel.Control(setDifficulty)
	actions[duel.MoveAction] = c.duel.OnMove(func(t *turn, seat int, choice uint8) error {
		return c.mark(t, seat, tictactoe.Square(choice))
	})
	return commands.Command{
		Name: name, Description: "Play tic-tac-toe against a member or the bot",
		Options: []*commands.OptionSpec{
			commands.MemberOption("opponent", "Whom to challenge (anyone)"),
			commands.TextOption[string]("sign", "Your sign: one letter, digit, symbol or emoji (X)"),
			commands.TextOption("difficulty", "Play the computer at this level", tictactoe.Difficulties...),
			commands.IntOption("row", "Your move: the row, from the top", 1, tictactoe.Side),
			commands.IntOption("column", "Your move: the column, from the left", 1, tictactoe.Side),
		},
		Run: c.run, Actions: actions,
	}
}

func (c command) run(ctx context.Context, r *commands.Request) (commands.Reply, error) {
	opponent, err := duel.Opponent(r)
	switch {
	case err != nil:
		return commands.Reply{}, err
	case opponent.ID.IsMember() && r.Has("difficulty"):
		return commands.Reply{}, errDifficultyForMember
	case r.Has("row") != r.Has("column"):
		return commands.Reply{}, errRowAndColumn
	}
	return c.propose(ctx, r, opponent, tictactoe.Difficulty(r.Text("difficulty")), func(t *turn) error {
		// Asking for the computer takes one's own open challenge to it.
		if t.Revision > 0 && len(t.Seats) == 1 && (r.Has("difficulty") || opponent.ID == domain.Computer) {
			t.State.Match.Difficulty = cmp.Or(tictactoe.Difficulty(r.Text("difficulty")), t.State.Match.Difficulty)
			if err := duel.PlayComputer(t); err != nil {
				return err
			}
		}
		switch {
		case !r.Has("row"):
			return nil
		case t.Revision == 0 && len(t.Seats) == 1:
			return errNoGame
		}
		square := tictactoe.Square((r.Int("row", 0)-1)*tictactoe.Side + r.Int("column", 0) - 1)
		return c.duel.Move(t, func(seat int) error { return c.mark(t, seat, square) })
	})
}

func (c command) play(ctx context.Context, r *commands.Request) (commands.Reply, error) {
	difficulty := tictactoe.Difficulty(r.Args.Text(0))
	if difficulty != "" && !slices.Contains(tictactoe.Difficulties, difficulty) {
		return commands.Reply{}, commands.ErrOutdated
	}
	return c.propose(ctx, r, commands.Member{}, difficulty, table.Open)
}

func (c command) propose(ctx context.Context, r *commands.Request, opponent commands.Member, difficulty tictactoe.Difficulty, move func(*turn) error) (commands.Reply, error) {
	sign, err := chosenSign(r)
	if err != nil {
		return commands.Reply{}, err
	}
	sign = cmp.Or(sign, tictactoe.Sign(r.Player["sign"]), tictactoe.Cross)
	if difficulty != "" || r.Server.IsDirectMessage() || r.Muted {
		opponent = commands.Member{ID: domain.Computer}
	}
	match := state{Signs: [2]tictactoe.Sign{sign, sign.Opposite()}, Difficulty: cmp.Or(difficulty, tictactoe.Medium)}
	return c.duel.Propose(ctx, r, duel.Proposal[state]{
		Match: match, Opponent: opponent, Named: r.Has("opponent") || difficulty != "", Moves: r.Has("row"), Join: join,
	}, move)
}

func (c command) mark(t *turn, seat int, square tictactoe.Square) (err error) {
	m := &t.State.Match
	switch m.Board, err = m.Board.Play(seat, square); {
	case errors.Is(err, tictactoe.ErrNotYourTurn):
		return errNotYourTurn
	case errors.Is(err, tictactoe.ErrTaken):
		return errTaken
	case errors.Is(err, tictactoe.ErrOffBoard):
		return commands.ErrOutdated
	case err == nil && duel.Solo(&t.Game) && !m.Board.Over():
		m.Board, err = m.Board.Play(1, m.Difficulty.Choose(m.Board, c.chance))
	}
	return err
}

func setDifficulty(t *turn) error {
	difficulty := tictactoe.Difficulty(t.Request.Input)
	switch {
	case t.State.Match.Board.Moves() > 0:
		return table.ErrStale
	case t.SeatOf(t.Request.Member.ID) != 0:
		return table.ErrNotPlaying
	case !slices.Contains(tictactoe.Difficulties, difficulty):
		return commands.ErrOutdated
	}
	t.State.Match.Difficulty = difficulty
	return nil
}
