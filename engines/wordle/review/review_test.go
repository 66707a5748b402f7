package review

import (
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"parlor/engines/wordle"
)

func word(t *testing.T, text string) wordle.Word {
	t.Helper()
	w, err := english.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return w
}

func game(t *testing.T, answer, guesses string, hard bool) wordle.Game {
	t.Helper()
	g := wordle.Game{Answer: word(t, answer), Hard: hard}
	for guess := range strings.FieldsSeq(guesses) {
		g.Guesses = append(g.Guesses, word(t, guess))
	}
	if err := g.Validate(); err != nil {
		t.Fatal(err)
	}
	return g
}

// verdict is a Step as the tables write it.
type verdict struct {
	Before, After int
	Best          string
	Skill, Luck   int
}

func TestLastGuessOfAGame(t *testing.T) {
	// Every list has CLIMB, which tells the ATCH words apart but cannot be one.
	const (
		one   = "batch climb"
		two   = "batch catch climb"
		four  = "batch catch latch match climb"
		waste = "watch fuzzy jiffy queue vivid" // leaves the ATCH words and one try
	)
	for _, c := range []struct {
		name, list, answer, guesses string
		hard                        bool
		want                        verdict
	}{
		{"the only word left", one, "batch", "watch batch", false, verdict{1, 0, "BATCH", 99, 50}},
		{"an unlisted word that fits, with one left", one, "batch", "watch patch", false, verdict{1, 1, "BATCH", 99, 50}},
		{"a word that cannot be right, with one left", one, "batch", "watch climb", false, verdict{1, 1, "BATCH", 0, 50}},
		{"a toss won", two, "catch", "watch catch", false, verdict{2, 0, "CATCH", 99, 75}},
		{"a toss lost", two, "batch", "watch catch", false, verdict{2, 1, "CATCH", 99, 25}},
		{"an unlisted word that fits, with two left", two, "batch", "watch patch", false, verdict{2, 2, "BATCH", 99, 50}},
		{"a probe instead of a toss", two, "batch", "watch climb", false, verdict{2, 1, "BATCH", 62, 50}},
		{"a probe out of a trap", four, "match", "watch climb", false, verdict{4, 1, "CLIMB", 99, 50}},
		{"a stab into a trap", four, "match", "watch latch", false, verdict{4, 3, "CLIMB", 62, 37}},
		{"a stab that wins", four, "match", "watch match", false, verdict{4, 0, "CLIMB", 62, 87}},
		{"an unlisted stab", four, "match", "watch patch", false, verdict{4, 4, "CLIMB", 62, 50}},
		{"a stab, when hard mode bars the probe", four, "match", "watch latch", true, verdict{4, 3, "LATCH", 99, 37}},
		{"a wasted guess", four, "match", "watch fuzzy", false, verdict{4, 4, "CLIMB", 0, 50}},
		{"an unlisted probe that beats the advice", "batch catch latch match", "match", "watch climb", false, verdict{4, 1, "CLIMB", 99, 50}},
		{"a stab that can lose", four, "match", "watch fuzzy jiffy queue latch", false, verdict{4, 3, "CLIMB", 12, 37}},
		{"a stab on the last try", four, "match", waste + " latch", false, verdict{4, 3, "LATCH", 99, 37}},
		{"an unlisted stab on the last try", four, "match", waste + " patch", false, verdict{4, 4, "BATCH", 99, 50}},
		{"a probe on the last try", four, "match", waste + " climb", false, verdict{4, 1, "BATCH", 0, 50}},
		{"an answer that has left the list", one, "patch", "watch patch", false, verdict{2, 0, "PATCH", 99, 75}},
		{"only an answer that has left the list", one, "patch", "batch fuzzy", false, verdict{1, 1, "PATCH", 0, 50}},
		{"an opener, when the answer has left the list", "batch", "fuzzy", "batch", false, verdict{2, 1, "BATCH", 99, 25}},
	} {
		t.Run(c.name, func(t *testing.T) {
			d, err := wordle.NewDictionary(english.Parse, strings.ReplaceAll(c.list, " ", "\n"), "")
			if err != nil {
				t.Fatal(err)
			}
			steps := New(d).Review(game(t, c.answer, c.guesses, c.hard))
			last := steps[len(steps)-1]
			got := verdict{last.Before, last.After, last.Best.String(), last.Skill, last.Luck}
			if diff := cmp.Diff(c.want, got); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}

func TestAdviceNeverRisksASureWin(t *testing.T) {
	const opening = "audio reach franc cramp " // leaves CRASS, CRAWL, CRAZY and two tries
	r := New(english.Dictionary())
	stab := r.Review(game(t, "crazy", opening+"crawl", false))[4]
	probe := r.Review(game(t, "crazy", opening+"abyss", false))[4]

	left := []wordle.Word{word(t, "crass"), word(t, "crawl"), word(t, "crazy")}
	if stab.Before != len(left) || len(split(stab.Best, left)) != len(left) {
		t.Errorf("%s does not tell %d words apart", stab.Best, stab.Before)
	}
	if stab.Skill != 16 || probe.Skill != 99 {
		t.Errorf("CRAWL has skill %d and ABYSS %d, want 16 and 99", stab.Skill, probe.Skill)
	}
}

func TestRareWordIsAdvisedOnlyToSaveTheGame(t *testing.T) {
	d, err := wordle.NewDictionary(english.Parse, "batch\ncatch\nlatch\nmatch", "climb")
	if err != nil {
		t.Fatal(err)
	}
	// CLIMB is always quickest, but can wait until two tries are left.
	steps := New(d).Review(game(t, "match", "fuzzy jiffy queue vivid woozy", false))
	var got []string
	for _, s := range steps {
		got = append(got, s.Best.String())
	}
	if diff := cmp.Diff([]string{"BATCH", "BATCH", "BATCH", "BATCH", "CLIMB"}, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestOpenersRankAsPlayersExpect(t *testing.T) {
	r := New(english.Dictionary())
	previous := topGrade + 1
	for _, opener := range []string{"slate", "adieu", "pizza", "fuzzy"} {
		step := r.Review(game(t, "house", opener, false))[0]
		if step.Skill >= previous {
			t.Errorf("%s has skill %d, after a better opener's %d", opener, step.Skill, previous)
		}
		previous = step.Skill
	}
}

func TestWinningAtOnceIsAllLuck(t *testing.T) {
	step := New(english.Dictionary()).Review(game(t, "fuzzy", "fuzzy", false))[0]
	if step.Luck != 99 || step.Skill > 60 {
		t.Errorf("skill %d and luck %d", step.Skill, step.Luck)
	}
}

func TestGameWithoutGuessesHasNoSteps(t *testing.T) {
	if steps := New(english.Dictionary()).Review(game(t, "house", "", false)); len(steps) != 0 {
		t.Errorf("got %v", steps)
	}
}

func TestConcurrentReviewsAgree(t *testing.T) {
	g := game(t, "aahed", "crane solid", false) // accepted, but not an answer
	want := New(english.Dictionary()).Review(g)
	r := New(english.Dictionary())
	var group sync.WaitGroup
	for range 4 {
		group.Go(func() {
			if diff := cmp.Diff(want, r.Review(g)); diff != "" {
				t.Errorf("(-alone +together):\n%s", diff)
			}
		})
	}
	group.Wait()
}

// Review returns a report's steps without the cost of the rest.
func (r *Reviewer) Review(g wordle.Game) []Step {
	steps, _ := r.steps(g)
	return steps
}
