package ttt

import (
	"errors"
	"slices"

	"parlor/commands/duel"
	"parlor/engines/domain"
	"parlor/engines/tictactoe"
)

// state holds no secret, so it is its own duel.Board.
type state struct {
	Board tictactoe.Board   `json:"board"`
	Signs [2]tictactoe.Sign `json:"signs"`
	// Difficulty is the computer's, should it play.
	Difficulty tictactoe.Difficulty `json:"difficulty"`
}

type match struct{}

func (match) Check(s state) error {
	_, firstErr := tictactoe.ParseSign(string(s.Signs[0]))
	_, secondErr := tictactoe.ParseSign(string(s.Signs[1]))
	if !slices.Contains(tictactoe.Difficulties, s.Difficulty) {
		return errors.New("unknown difficulty")
	}
	return errors.Join(firstErr, secondErr, s.Board.Validate())
}

func (match) Stage(s state) int                 { return s.Board.Moves() }
func (match) AwaitsMove(s state, seat int) bool { return s.Board.Turn() == seat }
func (match) Board(s state) duel.Board          { return s }

func (match) Rematch(s state) state {
	return state{Signs: [2]tictactoe.Sign{s.Signs[1], s.Signs[0]}, Difficulty: s.Difficulty}
}

func (match) Outcome(s state) domain.Outcome {
	if seat, line := s.Board.Winner(); line != 0 {
		return duel.WonBy(seat)
	}
	if s.Board.Over() {
		return domain.Drawn
	}
	return 0
}
