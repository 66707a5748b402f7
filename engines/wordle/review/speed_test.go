package review

import (
	"slices"
	"testing"

	"parlor/engines/wordle"
)

// badGame is a game that is slow to review: each guess is the accepted word
// that splits the answers worst, and gets the pattern that leaves the most.
func badGame(d *wordle.Dictionary, hard bool) wordle.Game {
	game := wordle.Game{Hard: hard}
	a := anyWord(d)
	p, pool, w := a.start(hard), a.pools[familiar], a.crowding
	for range wordle.Tries {
		s := splitter{letters: a.size}
		s.reset(p.left)
		var worst wordle.Word
		var most estimate
		for _, c := range pool {
			if e, _ := s.weigh(c, w, hopeless); e > most && allows(p, c.word) && !slices.Contains(game.Guesses, c.word) {
				worst, most = c.word, e
			}
		}
		game.Guesses = append(game.Guesses, worst)
		game.Answer = a.partition(a.candidate(worst), p.left)[0][0].word
		p = p.after(game.Rows()[len(p.rows)])
	}
	return game
}

// goodGame follows the solver's advice to a word from the middle of the list.
func goodGame(d *wordle.Dictionary) wordle.Game {
	answers := d.Answers()
	game := wordle.Game{Answer: answers[len(answers)/2]}
	p := newSolver(d).start(false)
	for !game.Over() {
		game.Guesses = append(game.Guesses, p.advise(p.budget()).guess)
		p = p.after(game.Rows()[len(p.rows)])
	}
	return game
}

// BenchmarkReview times a Reviewer's first report beside 50 other games, when
// it has to find the opener and remembers nothing, and the same report again.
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
			others := crowd(l.dictionary, c.game, 50)
			b.Run(l.name+"/"+c.name+"/first", func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					New(l.dictionary).Report(c.game, others)
				}
			})
			b.Run(l.name+"/"+c.name+"/again", func(b *testing.B) {
				b.ReportAllocs()
				r := New(l.dictionary)
				graded := r.Report(c.game, others).Graded
				for b.Loop() {
					r.Report(c.game, others)
				}
				b.ReportMetric(float64(graded), "others")
			})
		}
	}
}
