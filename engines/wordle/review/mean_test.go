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
func (r *record) playOut(p position, budgets work) {
	b := p.budget()
	guess := p.advise(budget{budgets * b.guesses, budgets * b.games}).guess
	for pattern := range split(guess, wordsOf(p.left)) {
		if !pattern.Solved() {
			r.playOut(p.after(wordle.Row{Guess: guess, Pattern: pattern}), budgets)
			continue
		}
		r.games++
		r.guesses += len(p.rows) + 1
		if p.tries() <= 0 {
			r.lost++
		}
	}
}

func playAll(s *solver, hard bool, budgets work) (r record) {
	r.playOut(s.start(hard), budgets)
	return r
}

// anyWord returns a solver that prefers no accepted word to another.
func anyWord(d *wordle.Dictionary) *solver {
	s := newSolver(d)
	s.pools = [tiers][]*candidate{familiar: s.candidates(d.Guesses())}
	return s
}

func (r record) mean() float64 { return float64(r.guesses) / float64(r.games) }

func TestAdviceWinsQuickly(t *testing.T) {
	for _, l := range languages() {
		answers := l.dictionary.Answers()
		for hard, limit := range map[bool]float64{false: 3.43, true: 3.5} {
			if r := playAll(newSolver(l.dictionary), hard, 1); r.games != len(answers) || r.lost > 0 || r.mean() > limit {
				t.Errorf("%s, hard %t: %+v of %d answers, a mean of %.4f", l.name, hard, r, len(answers), r.mean())
			}
		}
	}
}

func BenchmarkMean(b *testing.B) {
	for _, l := range measured(b) {
		for _, way := range []struct {
			name    string
			solver  *solver
			hard    bool
			budgets work
		}{
			{"any-word", anyWord(l.dictionary), false, 6}, // six times the words to weigh,
			{"review", newSolver(l.dictionary), false, 1},
			{"review-hard", newSolver(l.dictionary), true, 1},
		} {
			b.Run(l.name+"/"+way.name, func(b *testing.B) {
				var r record
				for b.Loop() {
					r = playAll(way.solver, way.hard, way.budgets)
				}
				b.ReportMetric(float64(r.games), "games")
				b.ReportMetric(float64(r.guesses), "guesses")
				b.ReportMetric(r.mean(), "mean")
				b.ReportMetric(float64(r.lost), "lost")
			})
		}
	}
}
