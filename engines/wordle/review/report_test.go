package review

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"parlor/engines/wordle"
)

// crowd returns games of one answer by players who guess any answer that fits.
func crowd(d *wordle.Dictionary, like wordle.Game, players int) (games []wordle.Game) {
	chance := rand.New(rand.NewPCG(1, 2))
	r := New(d)
	for range players {
		g := wordle.Game{Answer: like.Answer, Hard: like.Hard}
		for p := r.start(g); !g.Over(); p = p.after(g.Rows()[len(p.rows)]) {
			g.Guesses = append(g.Guesses, p.left[chance.IntN(len(p.left))].word)
		}
		games = append(games, g)
	}
	return games
}

func TestOverallLeavesTheOpenerOutOfSkill(t *testing.T) {
	o := overall([]Step{{Skill: 0, Luck: 10}, {Skill: 99, Luck: 50}, {Skill: 62, Luck: 75}})
	if o.Skill.Grade() != 81 || o.Luck.Grade() != 45 {
		t.Errorf("skill %d and luck %d, want 81 and 45", o.Skill.Grade(), o.Luck.Grade())
	}
}

func TestOthersAreGradedAsInTheirOwnReviews(t *testing.T) {
	d := languages()[0].dictionary
	g := goodGame(d)
	others := append([]wordle.Game{{Answer: g.Answer, Guesses: []wordle.Word{g.Answer}}}, crowd(d, g, 50)...)
	r := New(d)
	report := r.Report(g, others)
	graded := report.Graded
	if graded < 3 || graded == len(others) || report.Others.Skill.Count >= graded {
		t.Fatalf("graded %+v of %d games, of which the first has no skill", report.Others, len(others))
	}
	var want Overall
	fresh := New(d)
	for i, other := range others {
		o := overall(fresh.Review(other))
		if i < graded {
			want.Skill.addMean(o.Skill)
		}
		want.Luck.addMean(o.Luck)
	}
	if report.Others != want {
		t.Errorf("others are %+v, want %+v", report.Others, want)
	}
	for _, warm := range []*Reviewer{r, fresh} {
		if again := warm.Report(g, others); !reflect.DeepEqual(again, report) {
			t.Errorf("the memo changed %+v to %+v", report, again)
		}
	}
	if !slices.Equal(report.Solver.Guesses, g.Guesses) {
		t.Errorf("the solver played %v, but advises %v", report.Solver.Guesses, g.Guesses)
	}
}

func TestTenWordsLeftOrFewerAreNamed(t *testing.T) {
	d := languages()[0].dictionary
	r := New(d)
	for _, g := range crowd(d, goodGame(d), 10) {
		for _, step := range r.Review(g) {
			named := step.After > 0 && step.After <= 10
			if named != slices.Contains(step.Left, g.Answer) || named && len(step.Left) != step.After {
				t.Errorf("%d words left, named as %v", step.After, step.Left)
			}
		}
	}
}
