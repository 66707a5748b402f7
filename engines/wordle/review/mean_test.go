package review

import (
	"flag"
	"os"
	"testing"

	"parlor/engines/wordle"
	"parlor/engines/wordle/words"
)

var (
	answersFile = flag.String("answers", "", "measure the solver on this `file` of answers, one a line")
	guessesFile = flag.String("guesses", "", "the `file` of other accepted words that goes with -answers")
)

type language struct {
	name       string
	dictionary *wordle.Dictionary
}

func languages() []language {
	return []language{{"English", words.English()}, {"Catalan", words.Catalan()}}
}

// measured returns the lists that the flags name, or else our own.
func measured(b *testing.B) []language {
	b.Helper()
	if *answersFile == "" && *guessesFile == "" {
		return languages()
	}
	read := func(name, path string) string {
		list, err := os.ReadFile(path)
		if err != nil {
			b.Fatalf("-%s: %v", name, err)
		}
		return string(list)
	}
	d, err := wordle.NewDictionary(read("answers", *answersFile), read("guesses", *guessesFile))
	if err != nil {
		b.Fatal(err)
	}
	return []language{{"files", d}}
}

// record is how the solver did when it followed its own advice to every answer.
type record struct{ games, guesses, lost int }

// playOut plays on from p until each word left is found, past the last try if need be.
func (r *record) playOut(s solver, p position, pool []wordle.Word) {
	guess := s.best(p, pool)
	seen := map[wordle.Pattern]bool{}
	for _, answer := range p.left {
		row := wordle.Row{Guess: guess, Pattern: wordle.Score(guess, answer)}
		switch {
		case row.Pattern.Solved():
			r.games++
			r.guesses += len(p.rows) + 1
			if len(p.rows) >= wordle.Tries {
				r.lost++
			}
		case !seen[row.Pattern]:
			seen[row.Pattern] = true
			r.playOut(s, p.after(row), pool)
		}
	}
}

func playAll(answers, pool []wordle.Word, hard bool) (r record) {
	r.playOut(newSolver(len(answers)), position{left: answers, hard: hard}, pool)
	return r
}

func (r record) mean() float64 { return float64(r.guesses) / float64(r.games) }

func TestAdviceWinsEveryGameQuickly(t *testing.T) {
	for _, l := range languages() {
		answers := l.dictionary.Answers()
		if r := playAll(answers, answers, false); r.games != len(answers) || r.lost > 0 || r.mean() > 3.43 {
			t.Errorf("%s: %+v of %d answers, a mean of %.4f", l.name, r, len(answers), r.mean())
		}
	}
}

func BenchmarkMean(b *testing.B) {
	for _, l := range measured(b) {
		answers := l.dictionary.Answers()
		for _, way := range []struct {
			name string
			pool []wordle.Word
			hard bool
		}{
			{"any-word", l.dictionary.Guesses(), false},
			{"answers-only", answers, false},
			{"answers-only-hard", answers, true},
		} {
			b.Run(l.name+"/"+way.name, func(b *testing.B) {
				var r record
				for b.Loop() {
					r = playAll(answers, way.pool, way.hard)
				}
				b.ReportMetric(float64(r.games), "games")
				b.ReportMetric(float64(r.guesses), "guesses")
				b.ReportMetric(r.mean(), "mean")
				b.ReportMetric(float64(r.lost), "lost")
			})
		}
	}
}
