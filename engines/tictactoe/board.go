// Package tictactoe holds the rules of tic-tac-toe, and a computer that plays it.
package tictactoe

import (
	"errors"
	"math/bits"
)

// Side is the number of rows and of columns.
const Side = 3

// Square is a place on the board: 0 to 8, row by row.
type Square uint8

// Squares is how many there are.
const Squares Square = Side * Side

// Set is a set of squares.
type Set uint16

const full Set = 1<<Squares - 1

// Has reports whether the square is in the set.
func (s Set) Has(square Square) bool { return s>>square&1 == 1 }

// In octal, each digit is a row.
var lines = [...]Set{0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124}

// complete returns the squares of the set that form lines.
func (s Set) complete() (found Set) {
	for _, line := range lines {
		if s&line == line {
			found |= line
		}
	}
	return found
}

// Why a move is refused.
var (
	ErrOver        = errors.New("the game is over")
	ErrNotYourTurn = errors.New("not this player's turn")
	ErrTaken       = errors.New("the square is taken")
	ErrOffBoard    = errors.New("no such square")
)

// Board is the squares of players 0 and 1. Player 0 starts.
type Board [2]Set

func (b Board) taken() Set { return b[0] | b[1] }

// Moves counts the moves made.
func (b Board) Moves() int { return bits.OnesCount16(uint16(b.taken())) }

// Turn returns the player to move.
func (b Board) Turn() int { return b.Moves() % 2 }

// Owner returns the player who has the square, or false if it is free.
func (b Board) Owner(square Square) (player int, taken bool) {
	if b[1].Has(square) {
		return 1, true
	}
	return 0, b[0].Has(square)
}

// Winner returns the player who has a line, and its squares. The set is empty if nobody has one.
func (b Board) Winner() (player int, line Set) {
	last := 1 - b.Turn()
	return last, b[last].complete()
}

// Over reports whether the game has been won or drawn.
func (b Board) Over() bool {
	_, line := b.Winner()
	return line != 0 || b.taken() == full
}

// Play returns the board after a move.
func (b Board) Play(player int, square Square) (Board, error) {
	switch {
	case b.Over():
		return b, ErrOver
	case player != b.Turn():
		return b, ErrNotYourTurn
	case square >= Squares:
		return b, ErrOffBoard
	case b.taken().Has(square):
		return b, ErrTaken
	}
	return b.with(player, square), nil
}

func (b Board) with(player int, square Square) Board {
	b[player] |= 1 << square
	return b
}

// Validate returns an error for a board that play could not have produced.
func (b Board) Validate() error {
	if b.taken() > full || b[0]&b[1] != 0 || bits.OnesCount16(uint16(b[1])) != b.Moves()/2 || b[b.Turn()].complete() != 0 {
		return errors.New("impossible board")
	}
	return nil
}
