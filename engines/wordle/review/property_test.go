package review

import (
	"math/rand/v2"
	"slices"
	"testing"

	"parlor/engines/wordle"
)

func pick[T any](rng *rand.Rand, from []T) T { return from[rng.IntN(len(from))] }

func allows(p position, guess wordle.Word) bool {
	return !p.hard || wordle.CheckHard(p.rows, guess) == nil
}

func TestSplitterAgreesWithScore(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	// Few letters make for many repeats, and these lie far apart in Unicode.
	letters := []wordle.Letter("AÑЯ𞤀")
	random := func() (w wordle.Word) {
		for i := range w {
			w[i] = letters[rng.IntN(len(letters))]
		}
		return w
	}
	var list []wordle.Word
	a := newAlphabet([]wordle.Word{wordle.Word(append(letters, 'A'))})
	s := splitter{letters: a.size}
	for len(list) < few+2*lanes {
		if w := random(); !slices.Contains(list, w) {
			list = append(list, w)
		}
		answers := a.candidates(list)
		s.reset(answers)
		w := crowdingWeights(len(list))
		for range 50 {
			guess := a.candidate(random())
			codes := a.colour(guess, answers)
			for i, answer := range list {
				if codes[i] != encode(wordle.Score(guess.word, answer)) {
					t.Fatalf("%s is coloured differently against %s", guess.word, answer)
				}
			}
			sizes := count(codes)
			var want estimate
			for _, size := range sizes[:solved] {
				want += w.bySize[size]
			}
			wantProbe := !sizes.canWin() && int(slices.Max(sizes[:])) < len(list)
			if got, probe := s.weigh(guess, w, hopeless); got != want || probe != wantProbe {
				t.Fatalf("%s splits %s differently", guess.word, list)
			}
		}
	}
}

// randomGame mixes wild guesses with ones that fit, and may deal any accepted word.
func randomGame(rng *rand.Rand, d *wordle.Dictionary) wordle.Game {
	lists := [][]wordle.Word{d.Answers(), d.Guesses()}
	g := wordle.Game{Answer: pick(rng, lists[rng.IntN(2)]), Hard: rng.IntN(2) == 0}
	for !g.Over() {
		from := lists[rng.IntN(2)]
		if rng.IntN(2) == 0 {
			p := position{rows: g.Rows()}
			from = slices.DeleteFunc(slices.Clone(from), func(w wordle.Word) bool { return !p.fits(w) })
		}
		g, _ = g.Guess(pick(rng, slices.Concat(from, []wordle.Word{g.Answer})), d) // a refusal leaves g as it was
	}
	return g
}

func TestRandomGamesGetSoundReviews(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	for _, l := range languages() {
		r := New(l.dictionary)
		for range 10 {
			g := randomGame(rng, l.dictionary)
			steps := r.Review(g)
			if len(steps) != len(g.Guesses) {
				t.Fatalf("%+v has %d steps", g, len(steps))
			}
			for i, s := range steps {
				for promise, kept := range map[string]bool{
					"the row is the game's":      g.Rows()[i] == wordle.Row{Guess: s.Guess, Pattern: s.Pattern},
					"counts follow on":           i == 0 || s.Before == steps[i-1].After,
					"words never come back":      s.After <= s.Before,
					"only a win leaves nothing":  (s.After == 0) == s.Pattern.Solved(),
					"grades are from 0 to 99":    min(s.Skill, s.Luck) >= 0 && max(s.Skill, s.Luck) <= 99,
					"the best guess has 99":      s.Best != s.Guess || s.Skill == 99,
					"the best guess is new":      !slices.Contains(g.Guesses[:i], s.Best),
					"the best guess is accepted": l.dictionary.Accepts(s.Best),
					"the best guess is allowed":  !g.Hard || wordle.CheckHard(g.Rows()[:i], s.Best) == nil,
				} {
					if !kept {
						t.Errorf("%+v, step %+v: want that %s", g, s, promise)
					}
				}
			}
		}
	}
}

func TestFollowingAdviceEarnsFullSkill(t *testing.T) {
	for _, l := range languages() {
		for _, s := range New(l.dictionary).Review(goodGame(l.dictionary)) {
			if s.Best != s.Guess || s.Skill != 99 {
				t.Errorf("%s: %+v", l.name, s)
			}
		}
	}
}
