package review

import (
	"slices"
	"testing"

	"parlor/engines/wordle"
)

// badGame is a game that is slow to review: each guess is the accepted word
// that can leave the most answers, and gets the pattern that does.
func badGame(d *wordle.Dictionary, hard bool) wordle.Game {
	game := wordle.Game{Hard: hard}
	p := position{left: d.Answers(), hard: hard}
	for range wordle.Tries {
		splitter := newSplitter(p.left)
		var g groups
		var worst wordle.Word
		var most int32
		var outcome code
		for _, guess := range d.Guesses() {
			if slices.Contains(game.Guesses, guess) || !p.allows(guess) {
				continue
			}
			splitter.split(guess, &g)
			if size := slices.Max(g[:]); size > most {
				worst, most, outcome = guess, size, code(slices.Index(g[:], size))
			}
		}
		game.Guesses = append(game.Guesses, worst)
		game.Answer = p.left[slices.IndexFunc(p.left, func(w wordle.Word) bool {
			return encode(wordle.Score(worst, w)) == outcome
		})]
		p = p.after(game.Rows()[len(p.rows)])
	}
	return game
}

// goodGame follows the solver's advice to a word from the middle of the list.
func goodGame(d *wordle.Dictionary) wordle.Game {
	answers := d.Answers()
	game := wordle.Game{Answer: answers[len(answers)/2]}
	s, p := newSolver(len(answers)), position{left: answers}
	for !game.Over() {
		game.Guesses = append(game.Guesses, s.best(p, answers))
		p = p.after(game.Rows()[len(p.rows)])
	}
	return game
}

// BenchmarkReview times a Reviewer's first review, which has to find the
// opener, and its later ones.
func BenchmarkReview(b *testing.B) {
	for _, l := range languages() {
		for _, c := range []struct {
			name string
			game wordle.Game
		}{
			{"good", goodGame(l.dictionary)},
			{"bad", badGame(l.dictionary, false)},
			{"bad-hard", badGame(l.dictionary, true)},
		} {
			if err := c.game.Validate(); err != nil {
				b.Fatal(err)
			}
			b.Run(l.name+"/"+c.name+"/first", func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					New(l.dictionary).Review(c.game)
				}
			})
			b.Run(l.name+"/"+c.name+"/later", func(b *testing.B) {
				b.ReportAllocs()
				r := New(l.dictionary)
				r.Review(c.game)
				for b.Loop() {
					r.Review(c.game)
				}
			})
		}
	}
}
