package wordle

import "testing"

func TestScore(t *testing.T) {
	for _, c := range []struct{ answer, guess, want string }{
		{"crane", "crane", "GGGGG"},
		{"crane", "moist", "-----"},
		{"least", "stale", "YYGYY"},
		{"abide", "speed", "--Y-Y"}, // only the first spare copy is yellow
		{"those", "geese", "---GG"}, // a later green claims the only copy
		{"erase", "speed", "Y-YY-"},
		{"madam", "mummy", "G-Y--"},
		{"plaça", "placa", "GGG-G"},
		{"caçar", "calça", "GG-YY"},
	} {
		got := Score(word(t, c.guess), word(t, c.answer))
		if got.String() != c.want || got.Solved() != (c.want == "GGGGG") {
			t.Errorf("%s against %s = %s, solved %v; want %s", c.guess, c.answer, got, got.Solved(), c.want)
		}
	}
}
