package review

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"parlor/engines/wordle"
)

// split groups words by their colours for a guess, the slow and plain way.
func split(guess wordle.Word, words []wordle.Word) map[wordle.Pattern][]wordle.Word {
	groups := map[wordle.Pattern][]wordle.Word{}
	for _, w := range words {
		pattern := wordle.Score(guess, w)
		groups[pattern] = append(groups[pattern], w)
	}
	return groups
}

// total adds up play over every possible answer.
type total struct{ lost, guesses int }

func (a total) compare(b total) int { return cmp.Or(a.lost-b.lost, a.guesses-b.guesses) }

// bruteForce tries every guess in every position, with no bounds or estimates.
type bruteForce struct {
	dictionary *wordle.Dictionary
	known      map[string]total
}

func (b bruteForce) legal(p position) []wordle.Word {
	return slices.DeleteFunc(b.dictionary.Guesses(), func(w wordle.Word) bool { return !allows(p, w) })
}

// best loses fewest, then keeps to the answer list, then guesses least.
func (b bruteForce) best(p position) total {
	if p.tries() == 0 {
		return total{lost: len(p.left)}
	}
	left, legal := wordsOf(p.left), b.legal(p)
	key := fmt.Sprint(left, p.tries(), legal)
	if best, ok := b.known[key]; ok {
		return best
	}
	var listed, all []total
	for _, guess := range legal {
		all = append(all, b.after(p, guess))
		// Wasting a try on a listed word, to play a rare one next, is not keeping to the list.
		if b.dictionary.IsAnswer(guess) && (slices.Contains(left, guess) || len(split(guess, left)) > 1) {
			listed = append(listed, all[len(all)-1])
		}
	}
	best := slices.MinFunc(listed, total.compare)
	if other := slices.MinFunc(all, total.compare); other.lost < best.lost {
		best = other
	}
	b.known[key] = best
	return best
}

func (b bruteForce) after(p position, guess wordle.Word) total {
	sum := total{guesses: len(p.left)}
	seen := map[wordle.Row]bool{}
	for _, answer := range wordsOf(p.left) {
		if row := (wordle.Row{Guess: guess, Pattern: wordle.Score(guess, answer)}); guess != answer && !seen[row] {
			seen[row] = true
			rest := b.best(p.after(row))
			sum = total{sum.lost + rest.lost, sum.guesses + rest.guesses}
		}
	}
	return sum
}

// trap returns a small dictionary whose answers are mostly alike.
func trap(t *testing.T, rng *rand.Rand) *wordle.Dictionary {
	t.Helper()
	endings := []string{"IGHT", "OUND", "ATCH", "OWER", "ILLY", "AUNT", "ASTE", "ACK", "INK"}
	ending := endings[rng.IntN(len(endings))]
	all := english.Dictionary().Answers()
	rng.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
	var alike, others []string
	for _, w := range all {
		if text := w.String(); strings.HasSuffix(text, ending) {
			alike = append(alike, text)
		} else {
			others = append(others, text)
		}
	}
	answers := slices.Concat(alike[:min(len(alike), 7)], others[:1])
	d, err := wordle.NewDictionary(english.Parse, strings.Join(answers, "\n"), strings.Join(others[1:6], "\n"))
	if err != nil {
		t.Fatal(err)
	}
	return d
}

// stall returns a game that has spent some tries and learnt little from them.
func stall(rng *rand.Rand, d *wordle.Dictionary, spent int, hard bool) (wordle.Game, position) {
	g := wordle.Game{Answer: pick(rng, d.Answers()), Hard: hard}
	p := newSolver(d).start(hard)
	letters := []wordle.Letter("ABCDEFGHIJKLMNOPQRSTUVWXYZÇ")
	for len(g.Guesses) < spent {
		guess := wordle.Word{'Q', 'X', 'Z', 'Q', pick(rng, letters)}
		if rng.IntN(4) == 0 || !allows(p, guess) {
			guess = g.Answer
			guess[0] = pick(rng, letters)
		}
		if guess != g.Answer && !slices.Contains(g.Guesses, guess) {
			if !allows(p, guess) {
				break
			}
			g.Guesses = append(g.Guesses, guess)
			p = p.after(g.Rows()[len(p.rows)])
		}
	}
	return g, p
}

func TestReviewAgreesWithBruteForce(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 6))
	var risky, rescued int
	for round := range 72 {
		d := trap(t, rng)
		g, p := stall(rng, d, round/2%wordle.Tries, round%2 == 0)
		r, brute := New(d), bruteForce{d, map[string]total{}}
		best := brute.best(p)

		advice := p.advise(p.budget())
		if got := brute.after(p, advice.guess); got != best || got != (total{advice.cost.lost(), advice.cost.guesses()}) {
			t.Errorf("%v after %+v: advice %+v costs %+v, want %+v", d.Guesses(), g, advice, got, best)
		}
		if !d.IsAnswer(advice.guess) {
			rescued++
		}

		type graded struct {
			Step
			total
		}
		var all []graded
		for _, guess := range brute.legal(p) {
			next, err := g.Guess(guess, d)
			if err != nil || p.fits(guess) && !d.IsAnswer(guess) {
				continue // a repeat, or graded as if it could have won
			}
			mine := graded{r.Review(next)[len(p.rows)], brute.after(p, guess)}
			if (mine.Skill == topGrade) != (mine.compare(best) <= 0) || brute.after(p, mine.Best).compare(best) > 0 {
				t.Errorf("%v after %+v: %+v, when the best is %+v", d.Guesses(), g, mine, best)
			}
			if mine.After < mine.Before { // a guess that tells nothing has no skill, however safe
				all = append(all, mine)
			}
			if mine.lost > best.lost {
				risky++
			}
		}
		for _, a := range all {
			for _, b := range all {
				if a.lost < b.lost && a.Skill <= b.Skill || a.compare(b.total) < 0 && a.Skill < b.Skill {
					t.Errorf("%v after %+v: %+v should score above %+v", d.Guesses(), g, a, b)
				}
			}
		}
	}
	if risky == 0 || rescued == 0 {
		t.Errorf("too tame a test: %d risky guesses, and %d games saved by a rare word", risky, rescued)
	}
}

func TestWithTwoTriesNoAcceptedWordWinsMore(t *testing.T) {
	rng := rand.New(rand.NewPCG(7, 8))
	for _, l := range languages() {
		s := newSolver(l.dictionary)
		answers := s.answers
		for range 8 {
			// Neighbours in the list start alike, so they are hard to tell apart.
			size := min(3+rng.IntN(20), len(answers)-1)
			p := position{solver: s, rows: make([]wordle.Row, wordle.Tries-2), left: answers[rng.IntN(len(answers)-size):][:size]}
			left := wordsOf(p.left)
			wins := func(guess wordle.Word) int { return len(split(guess, left)) }
			var most int
			for _, guess := range l.dictionary.Guesses() {
				most = max(most, wins(guess))
			}
			if advice := p.advise(p.budget()); wins(advice.guess) != most {
				t.Errorf("%s wins %d of %v, want %d", advice.guess, wins(advice.guess), left, most)
			}
		}
	}
}
