package guess_test

import (
	"errors"
	"math/rand/v2"
	"strconv"
	"testing"

	"parlor/engines/guess"
)

func TestEverySecretCanBeDrawnAndFoundByHalving(t *testing.T) {
	chance := rand.New(rand.NewPCG(1, 2))
	drawn, most := map[int]bool{}, 0
	for range 20_000 {
		g := guess.New(guess.DefaultMax, chance)
		drawn[g.Secret] = true
		for !g.Solved {
			middle := (g.Low + g.High) / 2
			next, err := g.Guess(middle)
			if err != nil || next.Validate() != nil || (next.Verdict(middle) == guess.TooLow) != (middle < g.Secret) {
				t.Fatalf("guessing %d in %+v gave %+v, %v", middle, g, next, err)
			}
			g = next
		}
		most = max(most, g.Guesses)
		if g.Halving() != 10 {
			t.Fatalf("halving needs %d", g.Halving())
		}
	}
	if len(drawn) != 1001 || !drawn[0] || !drawn[1000] || most != 10 {
		t.Errorf("drew %d secrets, and needed at most %d guesses", len(drawn), most)
	}
}

func TestAGuessOutsideWhatIsLeftCountsButWidensNothing(t *testing.T) {
	g := guess.Game{Clues: guess.Clues{Max: 100, Low: 40, High: 60}, Secret: 50}
	g, _ = g.Guess(90)
	if want := (guess.Clues{Max: 100, Low: 40, High: 60, Guesses: 1}); g.Clues != want || g.Verdict(90) != guess.TooHigh {
		t.Errorf("got %+v", g)
	}
	g, _ = g.Guess(50)
	if _, err := g.Guess(50); !errors.Is(err, guess.ErrOver) {
		t.Errorf("a guess after the end gave %v", err)
	}
}

var typed = map[string]int{
	"0": 0, " 500\n": 500, "+7": 7, "007": 7, "５００": 500, "1,000": 1000, "1.000": 1000, "1 000 000": 1e6, "1\u202f000": 1000,
	"": -1, "foo": -1, "-1": -1, "5.5": -1, "5,50": -1, "0.500": -1, "1,000.000": -1, "1e3": -1, "5 5": -1, "2²": -1,
	"123456789012345678901234567890": -1,
}

func TestParse(t *testing.T) {
	for entry, want := range typed {
		got, err := guess.Parse(entry)
		if err != nil {
			got = -1
		}
		if got != want {
			t.Errorf("Parse(%q) = %d, want %d", entry, got, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for entry := range typed {
		f.Add(entry)
	}
	f.Fuzz(func(t *testing.T, entry string) {
		if n, err := guess.Parse(entry); err == nil {
			if again, err := guess.Parse(strconv.Itoa(n)); err != nil || again != n {
				t.Errorf("%q read as %d, which does not read back", entry, n)
			}
		}
	})
}
