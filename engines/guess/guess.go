// Package guess holds the rules of guess-the-number.
package guess

import (
	"errors"
	"math/bits"
	"math/rand/v2"
)

// The secret is between 0 and a game's Max, both included.
const (
	DefaultMax = 1000
	LargestMax = 1_000_000_000
)

// Why a guess is refused.
var (
	ErrOutOfRange = errors.New("out of range")
	ErrOver       = errors.New("the number has been found")
)

// Verdict compares a guess with the secret.
type Verdict int8

// The verdicts.
const (
	TooLow Verdict = iota - 1
	Correct
	TooHigh
)

// Clues is all that the players know.
type Clues struct {
	Max int `json:"max"`
	// Low and High bound the numbers that are still possible.
	Low     int  `json:"low"`
	High    int  `json:"high"`
	Guesses int  `json:"guesses"`
	Solved  bool `json:"solved,omitempty"`
}

// Game is a secret and the clues to it.
type Game struct {
	Clues
	Secret int `json:"secret"`
}

// New draws a secret from 0 to limit.
func New(limit int, chance *rand.Rand) Game {
	return Game{Clues{Max: limit, High: limit}, chance.IntN(limit + 1)}
}

// Guess returns the game after a guess.
func (g Game) Guess(number int) (Game, error) {
	switch {
	case g.Solved:
		return g, ErrOver
	case number < 0 || number > g.Max:
		return g, ErrOutOfRange
	}
	g.Guesses++
	switch {
	case number < g.Secret:
		g.Low = max(g.Low, number+1)
	case number > g.Secret:
		g.High = min(g.High, number-1)
	default:
		g.Low, g.High, g.Solved = number, number, true
	}
	return g, nil
}

// Verdict returns what a guess that has been made was told.
func (c Clues) Verdict(guessed int) Verdict {
	switch {
	case guessed < c.Low:
		return TooLow
	case guessed > c.High:
		return TooHigh
	}
	return Correct
}

// Halving returns how many guesses a binary search needs at worst.
func (c Clues) Halving() int { return bits.Len(uint(c.Max + 1)) }

// Validate returns an error for a game that play could not have produced.
func (g Game) Validate() error {
	if g.Low < 0 || g.Secret < g.Low || g.High < g.Secret || g.Max < g.High || g.Max > LargestMax || g.Guesses < 0 {
		return errors.New("impossible bounds")
	}
	return nil
}
