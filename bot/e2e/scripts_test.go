package e2e_test

import (
	"fmt"
	"strconv"
	"strings"

	"parlor/bot/discordtest"
)

type (
	with   = discordtest.With
	player = discordtest.Player
	answer = discordtest.Answer
)

// script is a way to play one game, which its first player wins.
type script struct {
	command string
	typed   bool
	opening func(*game) move
	// moves is called once the opening's board is there.
	moves func(*game) ([]move, error)
	// standing is the winner's row in the ranking, around their name.
	standing string
	// ranking holds the options that lead to that board.
	ranking with
	versus  bool
}

// move is an action, and what the board must show after it.
type move struct {
	act   func() answer
	shows string
}

var (
	ttt    = script{command: "ttt", opening: challenge, moves: tttMoves, standing: "%s · **1** · 1–0–0 👈", versus: true}
	rps    = script{command: "rps", opening: challenge, moves: rpsMoves, standing: "%s · **1** · 1–0–0 👈", versus: true}
	guess  = script{command: "guess", opening: opens(nil, "between 0 and 1000"), moves: guessMoves, standing: "%s · **1** 👈"}
	wordle = script{command: "wordle", opening: opens(with{"mode": "practice"}, "Round 1"), moves: wordleMoves, standing: "%s · **3** · 1/1 · 4.0", ranking: with{"mode": "practice"}}

	byButtons = []script{ttt, rps, guess, wordle}
	byTyping  = []script{typed(ttt), typed(rps), typed(guess), typed(wordle)}
	// repeatable scripts can make any move again when its answer was lost. In the others, a last
	// move that is typed again starts a new game.
	repeatable = []script{ttt, rps, guess, wordle, typed(ttt)}
)

func typed(s script) script {
	s.typed = true
	return s
}

func opens(options with, shows string) func(*game) move {
	return func(g *game) move { return move{g.types(g.players[0], options), shows} }
}

func challenge(g *game) move {
	return move{g.types(g.players[0], with{"opponent": g.players[1]}), "challenges you"}
}

func accept(g *game, shows string) move {
	if g.typed {
		return move{g.types(g.players[1], with{"opponent": g.players[0]}), shows}
	}
	return move{g.presses(g.players[1], "Accept"), shows}
}

func tttMoves(g *game) ([]move, error) {
	moves := []move{accept(g, "your turn")}
	squares := strings.Split("123456789", "")
	for turn, square := range []int{0, 1, 4, 2, 8} {
		p := g.players[turn%2]
		squares[square] = [...]string{"X", "O"}[turn%2]
		grid := "[" + strings.Join(squares, "][") + "]"
		if turn == 4 {
			grid = "❌ ⭕ ⭕\n⬜ ❌ ⬜\n⬜ ⬜ ❌"
		}
		act := func() answer { return p.ClickID(g.board, g.board.Controls()[square].ID) }
		if g.typed {
			act = g.types(p, with{"row": square/3 + 1, "column": square%3 + 1})
		}
		moves = append(moves, move{act, grid})
	}
	return moves, nil
}

func rpsMoves(g *game) ([]move, error) {
	moves := []move{accept(g, "Round 1")}
	for turn, throw := range []struct{ name, shows string }{
		{"Rock", "has thrown"}, {"Rock", "`1` 🪨 🪨  Tie"},
		{"Paper", "has thrown"}, {"Rock", "`2` 📄 🪨  Paper wins"},
		{"Rock", "has thrown"}, {"Scissors", "`3` 🪨 ✂️  Rock wins"},
	} {
		act := g.presses(g.players[turn%2], throw.name)
		if g.typed {
			act = g.types(g.players[turn%2], with{"move": throw.name})
		}
		moves = append(moves, move{act, throw.shows})
	}
	return moves, nil
}

func guessMoves(g *game) (moves []move, err error) {
	state, err := g.secret()
	low, high := 0, 1000
	for tries := 1; tries <= 4; tries++ {
		number, shows := state.Secret, "4 guesses used"
		switch {
		case tries == 4:
		case low < state.Secret:
			number, low = low, low+1
		default:
			number, high = high, high-1
		}
		if tries < 4 {
			shows = fmt.Sprintf("From **%d** to **%d**", low, high)
		}
		act := g.fills(strconv.Itoa(number))
		if g.typed {
			act = g.types(g.players[0], with{"number": number})
		}
		moves = append(moves, move{act, shows})
	}
	return moves, err
}

func wordleMoves(g *game) (moves []move, err error) {
	state, err := g.secret()
	// The first three are accepted, and are never the answer.
	for i, word := range []string{"aahed", "soare", "roate", state.Answer} {
		act := g.fills(word)
		if g.typed {
			act = g.types(g.players[0], with{"guess": word})
		}
		moves = append(moves, move{act, fmt.Sprintf("Round %d of 6", i+2)})
	}
	moves[3].shows = "**" + state.Answer + "** in 4 tries"
	return moves, err
}
