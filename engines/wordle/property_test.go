package wordle

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

const trials = 5000

// randomWord draws from four letters, so that repeats and near misses are common.
func randomWord(rng *rand.Rand) Word {
	alphabet := []Letter("BCZÇ")
	var w Word
	for i := range w {
		w[i] = alphabet[rng.IntN(len(alphabet))]
	}
	return w
}

// These three properties leave only one possible colouring.
func TestScoreProperties(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range trials {
		guess, answer := randomWord(rng), randomWord(rng)
		pattern := Score(guess, answer)
		coloured, grey := map[Letter]int{}, map[Letter]int{}
		for i, l := range guess {
			if (pattern[i] == Correct) != (l == answer[i]) {
				t.Fatalf("%s against %s = %s: a green is wrong", guess, answer, pattern)
			}
			if pattern[i] == Present && grey[l] > 0 {
				t.Fatalf("%s against %s = %s: a yellow follows a grey copy", guess, answer, pattern)
			}
			if pattern[i] == Absent {
				grey[l]++
			} else {
				coloured[l]++
			}
		}
		for _, l := range guess {
			if coloured[l] != min(guess.count(l), answer.count(l)) {
				t.Fatalf("%s against %s = %s: wrong number of coloured %s", guess, answer, pattern, l)
			}
		}
	}
}

// keepsHints states hard mode another way: greens stay, and each coloured tile
// can be crossed off against a tile of its own in the next guess.
func keepsHints(row Row, next Word) bool {
	left := next.String()
	for i, l := range row.Guess {
		if row.Pattern[i] == Absent {
			continue
		}
		before, after, found := strings.Cut(left, l.String())
		if !found || row.Pattern[i] == Correct && next[i] != l {
			return false
		}
		left = before + after
	}
	return true
}

func TestHardModeProperties(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for range trials {
		g := Game{Answer: randomWord(rng)}
		for range 1 + rng.IntN(2) {
			g.Guesses = append(g.Guesses, randomWord(rng))
		}
		rows, next := g.Rows(), randomWord(rng)
		if err := CheckHard(rows, g.Answer); err != nil {
			t.Fatalf("%v: the answer is refused: %v", g, err)
		}
		breaksHint := slices.ContainsFunc(rows, func(row Row) bool { return !keepsHints(row, next) })
		if err := CheckHard(rows, next); (err != nil) != breaksHint {
			t.Fatalf("%v then %s: %v, though breaking a hint is %v", g, next, err, breaksHint)
		}
	}
}

func TestEveryPlayedGameIsValid(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	var list []string
	for range 500 {
		list = append(list, randomWord(rng).String())
	}
	d := dictionary(t, "crane", strings.Join(list, " "))
	for trial := range 200 {
		g := Game{Answer: randomWord(rng), Hard: trial%2 == 0}
		for !g.Over() {
			next, err := g.Guess(randomWord(rng), d)
			if grew := len(next.Guesses) == len(g.Guesses)+1; grew != (err == nil) || next.Validate() != nil {
				t.Fatalf("%v became %v, error %v, Validate says %v", g, next, err, next.Validate())
			}
			after := next.Keyboard()
			for l, mark := range g.Keyboard() {
				if after[l] < mark {
					t.Fatalf("%v: the keyboard forgot %s", next, Letter(l))
				}
			}
			g = next
		}
		if _, err := g.Guess(g.Answer, d); !errors.Is(err, ErrOver) {
			t.Fatalf("%v: a finished game answered %v", g, err)
		}
	}
}
