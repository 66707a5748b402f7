package review

import (
	"flag"
	"os"
	"slices"
	"testing"

	"parlor/engines/wordle"
	"parlor/engines/wordle/words"
)

var (
	answersFile = flag.String("answers", "", "measure the solver on this `file` of answers, one a line")
	guessesFile = flag.String("guesses", "", "the `file` of other accepted words that goes with -answers")
	listsCode   = flag.String("language", "en", "the `code` of the dictionary whose alphabet those files use")
)

var english = words.Find(words.English)

type language struct {
	name       string
	dictionary *wordle.Dictionary
}

func languages() (all []language) {
	for _, l := range words.All() {
		all = append(all, language{string(l.Code), l.Dictionary()})
	}
	return all
}

// measured returns the lists that the flags name, or else our own.
func measured(b *testing.B) []language {
	b.Helper()
	if *answersFile == "" && *guessesFile == "" {
		return languages()
	}
	spelling := words.Find(words.Code(*listsCode))
	if spelling == nil {
		b.Fatalf("no dictionary has the code %q", *listsCode)
	}
	read := func(name, path string) string {
		list, err := os.ReadFile(path)
		if err != nil {
			b.Fatalf("-%s: %v", name, err)
		}
		return string(list)
	}
	d, err := wordle.NewDictionary(spelling.Parse, read("answers", *answersFile), read("guesses", *guessesFile))
	if err != nil {
		b.Fatal(err)
	}
	return []language{{"files", d}}
}

// record is how the solver did when it followed its own advice to every answer.
type record struct{ games, guesses, lost int }

// playOut plays on from p until each word left is found, past the last try if need be.
// Each search gets its usual budget, times budgets.
func (r *record) playOut(s *solver, p position, budgets work) {
	guess := s.search(p).advise(budgets * p.budget()).guess
	if slices.Contains(p.left, guess) {
		r.games++
		r.guesses += len(p.rows) + 1
		if p.tries() <= 0 {
			r.lost++
		}
	}
	for _, group := range partition(guess, p.left) {
		r.playOut(s, p.after(wordle.Row{Guess: guess, Pattern: wordle.Score(guess, group[0])}), budgets)
	}
}

func playAll(s *solver, answers []wordle.Word, hard bool, budgets work) (r record) {
	r.playOut(s, position{left: answers, hard: hard}, budgets)
	return r
}

func (r record) mean() float64 { return float64(r.guesses) / float64(r.games) }

// lostInHardMode are the traps, such as words in -ATCH, that the search has no budget to see in time.
var lostInHardMode = map[string]int{"en": 2, "nl": 1}

func TestAdviceWinsQuickly(t *testing.T) {
	for _, l := range languages() {
		answers := l.dictionary.Answers()
		for hard, limit := range map[bool]float64{false: 3.43, true: 3.5} {
			var mayLose int
			if hard {
				mayLose = lostInHardMode[l.name]
			}
			if r := playAll(solverFor(l.dictionary), answers, hard, 1); r.games != len(answers) || r.lost > mayLose || r.mean() > limit {
				t.Errorf("%s, hard %t: %+v of %d answers, a mean of %.4f", l.name, hard, r, len(answers), r.mean())
			}
		}
	}
}

func BenchmarkMean(b *testing.B) {
	for _, l := range measured(b) {
		answers := l.dictionary.Answers()
		for _, way := range []struct {
			name    string
			solver  *solver
			hard    bool
			budgets work
		}{
			{"any-word", newSolver(l.dictionary.Guesses(), nil, len(answers)), false, 6}, // six times the words to weigh,
			{"review", solverFor(l.dictionary), false, 1},
			{"review-hard", solverFor(l.dictionary), true, 1},
		} {
			b.Run(l.name+"/"+way.name, func(b *testing.B) {
				var r record
				for b.Loop() {
					r = playAll(way.solver, answers, way.hard, way.budgets)
				}
				b.ReportMetric(float64(r.games), "games")
				b.ReportMetric(float64(r.guesses), "guesses")
				b.ReportMetric(r.mean(), "mean")
				b.ReportMetric(float64(r.lost), "lost")
			})
		}
	}
}
