package wordle

import (
	"errors"
	"testing"
)

func TestCheckHard(t *testing.T) {
	for _, c := range []struct {
		name, answer, played, next string
		want                       string // the error's text, or none
	}{
		{"no hints yet", "crane", "", "moist", ""},
		{"a grey may return", "crane", "moist", "mouth", ""},
		{"a yellow may stay put", "crane", "rusty", "rough", ""},
		{"a green moves", "crane", "chose", "niece", "letter 1 must be C"},
		{"a yellow is missing", "crane", "rusty", "moist", "guess must contain R"},
		{"greens come first", "crane", "rinse", "moist", "letter 5 must be E"},
		{"two copies were shown", "cynic", "cocky", "curly", "guess must contain 2 copies of C"},
		{"two copies are kept", "cynic", "cocky", "cycle", ""},
		{"a grey copy is not owed", "abide", "speed", "dance", ""},
		{"rows do not add up", "crane", "rusty moral", "again", "guess must contain R"},
		{"the best row sets the count", "cynic", "black occur", "moist", "guess must contain 2 copies of C"},
		{"an earlier row still binds", "crane", "could moist", "brave", "letter 1 must be C"},
		{"C is not Ç", "plaça", "força", "placa", "letter 4 must be Ç"},
	} {
		t.Run(c.name, func(t *testing.T) {
			got := ""
			if err := CheckHard(stored(t, c.answer, c.played).Rows(), word(t, c.next)); err != nil {
				got = err.Error()
			}
			if got != c.want {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}

func TestHardModeRefusalNamesTheLetterAndCostsNothing(t *testing.T) {
	g := stored(t, "cynic", "cocky")
	d := dictionary(t, "cynic", "cocky curly")
	if _, err := g.Guess(word(t, "curly"), d); err != nil {
		t.Errorf("an ordinary game refused the guess: %v", err)
	}
	g.Hard = true
	after, err := g.Guess(word(t, "curly"), d)
	if want := (HardModeError{Letter: 'C', Count: 2}); !errors.Is(err, want) || len(after.Guesses) != 1 {
		t.Errorf("got %v and guesses %v; want %v and no try used", err, after.Guesses, want)
	}
}
