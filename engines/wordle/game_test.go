package wordle

import (
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"
)

// stored builds a game without refereeing it.
func stored(t testing.TB, answer, guesses string) Game {
	t.Helper()
	g := Game{Answer: word(t, answer)}
	for guess := range strings.FieldsSeq(guesses) {
		g.Guesses = append(g.Guesses, word(t, guess))
	}
	return g
}

const fiveMisses = "moist could rusty about field"

func TestGuess(t *testing.T) {
	d := dictionary(t, "crane", fiveMisses+" brave")
	for _, c := range []struct {
		name, played, next string
		err                error
		won, over          bool
	}{
		{name: "a miss", next: "moist"},
		{name: "first try", next: "crane", won: true, over: true},
		{name: "last try wins", played: fiveMisses, next: "crane", won: true, over: true},
		{name: "last try loses", played: fiveMisses, next: "brave", over: true},
		{name: "unknown", played: fiveMisses, next: "zzzzz", err: ErrUnknownWord},
		{name: "repeated", played: fiveMisses, next: "could", err: ErrRepeated},
		{name: "after a win", played: "crane", next: "moist", err: ErrOver, won: true, over: true},
		{name: "after a loss", played: fiveMisses + " brave", next: "crane", err: ErrOver, over: true},
	} {
		t.Run(c.name, func(t *testing.T) {
			before := stored(t, "crane", c.played)
			want := before.Guesses
			if c.err == nil {
				want = stored(t, "crane", c.played+" "+c.next).Guesses
			}
			g, err := before.Guess(word(t, c.next), d)
			if !errors.Is(err, c.err) || g.Won() != c.won || g.Over() != c.over || !slices.Equal(g.Guesses, want) {
				t.Errorf("got guesses %v, error %v, won %v, over %v", g.Guesses, err, g.Won(), g.Over())
			}
		})
	}
}

func TestGamesDoNotShareGuesses(t *testing.T) {
	d := dictionary(t, "crane", fiveMisses)
	start := Game{Answer: word(t, "crane"), Guesses: make([]Word, 0, Tries)}
	first, _ := start.Guess(word(t, "moist"), d)
	second, _ := start.Guess(word(t, "could"), d)
	if got := first.Guesses[0].String() + " " + second.Guesses[0].String(); got != "MOIST COULD" {
		t.Errorf("the two games hold %s", got)
	}
}

func TestAnswerWinsAfterTheListLosesIt(t *testing.T) {
	g, err := stored(t, "crane", "").Guess(word(t, "crane"), dictionary(t, "moist", ""))
	if err != nil || !g.Won() {
		t.Errorf("won %v, error %v", g.Won(), err)
	}
}

func TestAccentsNeverMatter(t *testing.T) {
	d := dictionary(t, "màgic", "màfia")
	for _, hard := range []bool{false, true} {
		for _, typed := range []string{"magic", "MÀGIC", "ma\u0300gic"} {
			g := stored(t, "màgic", "màfia")
			g.Hard = hard
			if g, err := g.Guess(word(t, typed), d); err != nil || !g.Won() {
				t.Errorf("%+q, hard %v: won %v, error %v", typed, hard, g.Won(), err)
			}
		}
	}
}

func TestKeyboardKeepsTheBestMark(t *testing.T) {
	keys := stored(t, "those", "geese stern").Keyboard()
	want := map[rune]Mark{'G': Absent, 'N': Absent, 'R': Absent, 'T': Present, 'E': Correct, 'S': Correct}
	if !maps.Equal(keys, want) {
		t.Errorf("got %v, want %v", keys, want)
	}
}
