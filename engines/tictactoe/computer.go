package tictactoe

import (
	"math"
	"math/rand/v2"
	"sync"
)

// Difficulty is how well the computer plays.
type Difficulty string

// The difficulties.
const (
	// Easy plays at random.
	Easy Difficulty = "easy"
	// Medium takes a win and blocks a line, but sees no further.
	Medium Difficulty = "medium"
	// Perfect never loses, and takes the quickest win.
	Perfect Difficulty = "perfect"
)

// Difficulties lists them.
var Difficulties = []Difficulty{Easy, Medium, Perfect}

// Choose returns the computer's move on a board that is not over: any of those it rates best.
func (d Difficulty) Choose(b Board, chance *rand.Rand) Square {
	best, choices := math.MinInt, make([]Square, 0, Squares)
	for square := range Squares {
		if b.taken().Has(square) {
			continue
		}
		rating := d.rate(b, square)
		if rating > best {
			best, choices = rating, choices[:0]
		}
		if rating == best {
			choices = append(choices, square)
		}
	}
	return choices[chance.IntN(len(choices))]
}

func (d Difficulty) rate(b Board, square Square) int {
	me := b.Turn()
	switch {
	case d == Perfect:
		return -int(values()[b.with(me, square)])
	case d == Medium && b.with(me, square)[me].complete() != 0:
		return 2
	case d == Medium && b.with(1-me, square)[1-me].complete() != 0:
		return 1
	}
	return 0
}

// values holds each board's minimax value for the player to move. A sooner win is worth more.
var values = sync.OnceValue(func() map[Board]int8 {
	known := map[Board]int8{}
	solve(Board{}, known)
	return known
})

func solve(b Board, known map[Board]int8) int8 {
	value, seen := known[b]
	switch _, line := b.Winner(); {
	case seen:
		return value
	case line != 0:
		value = int8(b.Moves()) - int8(Squares) - 1
	case !b.Over():
		value = math.MinInt8
		for square := range Squares {
			if !b.taken().Has(square) {
				value = max(value, -solve(b.with(b.Turn(), square), known))
			}
		}
	}
	known[b] = value
	return value
}
