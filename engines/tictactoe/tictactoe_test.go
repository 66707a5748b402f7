package tictactoe_test

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"parlor/engines/tictactoe"
)

// board reads rows such as "XO. ... ..X".
func board(rows string) (b tictactoe.Board) {
	for square, mark := range strings.ReplaceAll(rows, " ", "") {
		if player := strings.IndexRune("XO", mark); player >= 0 {
			b[player] |= 1 << square
		}
	}
	return b
}

func nextBoards(b tictactoe.Board) (next []tictactoe.Board) {
	for square := range tictactoe.Squares {
		if played, err := b.Play(b.Turn(), square); err == nil {
			next = append(next, played)
		}
	}
	return next
}

func TestEveryGame(t *testing.T) {
	var ends [3]int
	reachable := map[tictactoe.Board]bool{}
	var walk func(tictactoe.Board)
	walk = func(b tictactoe.Board) {
		reachable[b] = true
		if player, line := b.Winner(); line != 0 {
			ends[player]++
		} else if b.Over() {
			ends[2]++
		}
		for _, next := range nextBoards(b) {
			walk(next)
		}
	}
	walk(tictactoe.Board{})
	if want := [3]int{131_184, 77_904, 46_080}; ends != want {
		t.Errorf("wins, losses and draws are %v, want %v", ends, want)
	}
	for first := range tictactoe.Set(512) {
		for second := range tictactoe.Set(512) {
			if b := (tictactoe.Board{first, second}); (b.Validate() == nil) != reachable[b] {
				t.Fatalf("%o is reachable: %v, but Validate says %v", b, reachable[b], b.Validate())
			}
		}
	}
}

func TestRefusals(t *testing.T) {
	for _, c := range []struct {
		board  string
		player int
		square tictactoe.Square
		want   error
	}{
		{"X.. ... ...", 0, 1, tictactoe.ErrNotYourTurn},
		{"X.. ... ...", 1, 0, tictactoe.ErrTaken},
		{"X.. ... ...", 1, 9, tictactoe.ErrOffBoard},
		{"XXX OO. ...", 1, 5, tictactoe.ErrOver},
	} {
		if got, err := board(c.board).Play(c.player, c.square); !errors.Is(err, c.want) || got != board(c.board) {
			t.Errorf("%+v: got %v", c, err)
		}
	}
}

func TestPerfectNeverLoses(t *testing.T) {
	chance := rand.New(rand.NewPCG(1, 2))
	var walk func(b tictactoe.Board, computer int)
	walk = func(b tictactoe.Board, computer int) {
		if player, line := b.Winner(); line != 0 && player != computer {
			t.Fatalf("lost %o", b)
		}
		if b.Turn() == computer && !b.Over() {
			played, _ := b.Play(computer, tictactoe.Perfect.Choose(b, chance))
			walk(played, computer)
			return
		}
		for _, next := range nextBoards(b) {
			walk(next, computer)
		}
	}
	for round := range 100 {
		walk(tictactoe.Board{}, round%2)
	}
}

func TestTheComputersChoices(t *testing.T) {
	chance := rand.New(rand.NewPCG(1, 2))
	for _, c := range []struct {
		difficulty tictactoe.Difficulty
		board      string
		want       tictactoe.Square
	}{
		{tictactoe.Perfect, "XO. OX. ...", 8}, // 2 and 6 win too, but later
		{tictactoe.Medium, "XX. OO. X..", 5},  // a win comes before a block
		{tictactoe.Medium, "XX. O.. ...", 2},
	} {
		for range 50 {
			if got := c.difficulty.Choose(board(c.board), chance); got != c.want {
				t.Fatalf("%+v: chose %d", c, got)
			}
		}
	}
}

var signs = map[string]tictactoe.Sign{
	"Z": "Z", " 7 ": "7", "*": "*", "e\u0301": "é", "猫": "猫", "👨‍👩‍👧‍👦": "👨‍👩‍👧‍👦", "🇦🇩": "🇦🇩", "#️⃣": "#️⃣", "🫩": "🫩", "👍🏽": "👍🏽",
	"": "", " ": "", "XO": "", "\u200b": "", "\u3164": "", "\u2800": "", "\u202e": "", "\u0301": "", "\x00": "", "\xff": "",
	"<:cat:1>": "", "Z\u0300\u0301\u0302\u0303\u0304": "",
}

func TestParseSign(t *testing.T) {
	for typed, want := range signs {
		if got, err := tictactoe.ParseSign(typed); got != want || (err == nil) != (want != "") {
			t.Errorf("ParseSign(%q) = %q, %v; want %q", typed, got, err, want)
		}
	}
}

func TestSignsThatLookAlike(t *testing.T) {
	for pair, want := range map[[2]tictactoe.Sign]bool{
		{"x", "X"}: true, {"❌", "X"}: true, {"❤", "❤️"}: true, {"1", "1️⃣"}: true, {"é", "É"}: true, {"0", "O"}: false, {"e", "é"}: false,
		{"🐱", "🐱\u200d"}: true, {"🐱", "🐱\ufe0e"}: true, {"🐱", "🐱\U000E0067"}: true, {"X", "x\u200c"}: true, {"é", "e\u034f\u0301"}: true,
		{"🏴", "🏴\U000E0067\U000E0062\U000E0077\U000E006C\U000E0073\U000E007F"}: false, {"🏴", "🏴\u200d☠️"}: false, {"👍", "👍🏽"}: false,
	} {
		if pair[0].Resembles(pair[1]) != want {
			t.Errorf("%q: want %v", pair, want)
		}
	}
}

func FuzzParseSign(f *testing.F) {
	for typed := range signs {
		f.Add(typed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		sign, err := tictactoe.ParseSign(typed)
		if err != nil {
			return
		}
		// A stored sign is parsed again when its game is loaded.
		if again, err := tictactoe.ParseSign(string(sign)); err != nil || again != sign || sign.Resembles(sign.Opposite()) {
			t.Errorf("%q became %q, then %q, %v", typed, sign, again, err)
		}
	})
}
