package review

import (
	"reflect"
	"slices"
	"strconv"
	"testing"

	"parlor/engines/wordle"
)

func TestAMemoStaysBoundedAndKeepsWhatIsUsed(t *testing.T) {
	m := memo[int]{size: 8}
	m.put(key{}, -1)
	for i := range 10 * m.size {
		m.put(key{}.with(strconv.Itoa(i)), i)
		if _, ok := m.get(key{}); !ok {
			t.Fatalf("a result in use was dropped after %d others", i)
		}
		if held := len(m.newer) + len(m.older); held > 2*m.size {
			t.Fatalf("it holds %d results", held)
		}
	}
}

// One opener meets both modes, listed and unlisted answers, and blocked words, all through one memory.
func TestAReportDependsOnItsArgumentsAlone(t *testing.T) {
	d := english.Dictionary()
	p, shared := newPlayers(d, 2), New(d)
	opener := word(t, "crane")
	advised := shared.advise(shared.solver.start(false)).guess
	for _, blocked := range [][]wordle.Word{nil, {advised, word(t, "about"), word(t, "aahed"), word(t, "qqqqq")}} {
		for _, answer := range []wordle.Word{word(t, "about"), word(t, "abide"), word(t, "abaca")} {
			for _, hard := range []bool{false, true} {
				g := wordle.Game{Answer: answer, Guesses: []wordle.Word{opener, answer}, Hard: hard}
				others := []wordle.Game{g, p.play(word(t, "about"))}
				got := shared.Without(blocked).Report(g, others)
				if want := New(d.Without(blocked)).Report(g, others); !reflect.DeepEqual(got, want) {
					t.Errorf("%+v without %v: got %+v, want %+v", g, blocked, got, want)
				}
				if slices.Contains(blocked, got.Steps[0].Best) {
					t.Errorf("%s is blocked, but advised", got.Steps[0].Best)
				}
			}
		}
	}
}

func TestAnUnlistedAnswerSharesNoGradeWithAListedOne(t *testing.T) {
	d, err := wordle.NewDictionary(english.Parse, "batch\ncatch\nlatch\nmatch\nclimb", "")
	if err != nil {
		t.Fatal(err)
	}
	shared := New(d)
	for _, answer := range []string{"match", "patch", "hatch"} { // which all colour these guesses alike
		g := game(t, answer, "watch latch", false)
		if got, want := shared.Review(g), New(d).Review(g); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, want %+v", answer, got, want)
		}
	}
}
