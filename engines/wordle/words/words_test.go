package words

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"parlor/engines/wordle"
)

var languages = []struct {
	folder                 string
	dictionary             func() *wordle.Dictionary
	answers, guesses       string
	minAnswers, minGuesses int
	dealt, guessOnly       string // words that are answers; words that are only accepted
	refused                string
}{
	{
		folder: "en", dictionary: English, answers: englishAnswers, guesses: englishGuesses,
		minAnswers: 1800, minGuesses: 11000,
		dealt:     "crane abide those cynic house water glass speed",
		guessOnly: "books geese women began cried baked lynch slave fibre salet roate cafés dikes queer",
		refused:   "aaaaa xyzzy kevin italy didnt",
	},
	{
		folder: "ca", dictionary: Catalan, answers: catalanAnswers, guesses: catalanGuesses,
		minAnswers: 1100, minGuesses: 12000,
		dealt: "màgic plaça placa cançó força forca pinya ruïna reüll aigua cella",
		guessOnly: "cases nenes homes dones parlo menja tenim anava farem diuen estàs sigui " +
			"blava roges meves meues peces til·la nadal selfi morós mores merda",
		refused: "aaaaa jordi aixis aprop çasar",
	},
}

func parse(t *testing.T, text string) wordle.Word {
	t.Helper()
	w, err := wordle.Parse(text)
	if err != nil {
		t.Fatalf("Parse(%q): %v", text, err)
	}
	return w
}

// reviewed returns the words of a review file, without their reasons.
func reviewed(t *testing.T, folder, name string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(folder, "review", name))
	if err != nil || len(data) == 0 {
		t.Fatalf("%s: %d bytes, error %v", name, len(data), err)
	}
	var words []string
	for line := range strings.Lines(string(data)) {
		word, _, _ := strings.Cut(line, "\t")
		words = append(words, word)
	}
	return strings.Join(words, " ")
}

func TestCounts(t *testing.T) {
	for _, l := range languages {
		d := l.dictionary()
		if answers, guesses := len(d.Answers()), len(d.Guesses()); answers < l.minAnswers || guesses < l.minGuesses {
			t.Errorf("%s has %d answers and %d guesses, want at least %d and %d",
				l.folder, answers, guesses, l.minAnswers, l.minGuesses)
		}
	}
}

func TestWordsHaveTheirStanding(t *testing.T) {
	for _, l := range languages {
		t.Run(l.folder, func(t *testing.T) {
			d := l.dictionary()
			check := func(words, want string, holds func(wordle.Word) bool) {
				for text := range strings.FieldsSeq(words) {
					if !holds(parse(t, text)) {
						t.Errorf("%s is not %s", text, want)
					}
				}
			}
			check(l.dealt+" "+reviewed(t, l.folder, "answers-added.txt"), "an answer", d.IsAnswer)
			check(reviewed(t, l.folder, "guesses-added.txt"), "accepted", d.Accepts)
			check(l.guessOnly, "a guess only", func(w wordle.Word) bool { return d.Accepts(w) && !d.IsAnswer(w) })
			check(l.refused+" "+reviewed(t, l.folder, "slurs.txt"), "refused", func(w wordle.Word) bool { return !d.Accepts(w) })

			// By spelling, since bombó is dropped so that bombo can stay.
			for text := range strings.FieldsSeq(reviewed(t, l.folder, "answers-dropped.tsv")) {
				if w := parse(t, text); d.IsAnswer(w) && d.Spelling(w) == text {
					t.Errorf("%s was dropped, but is an answer", text)
				}
			}
		})
	}
}

func TestEveryAnswerWinsAndKeepsItsSpelling(t *testing.T) {
	for _, l := range languages {
		d := l.dictionary()
		for text := range strings.FieldsSeq(l.answers) {
			w, err := d.Parse(text)
			if err != nil || !d.IsAnswer(w) || !d.Accepts(w) || d.Spelling(w) != text {
				t.Errorf("%s: %s reads as %s, spelled %s, error %v", l.folder, text, w, d.Spelling(w), err)
			}
			if strings.Contains(text, "·") {
				t.Errorf("%s has a dot that its tiles cannot show", text)
			}
		}
	}
}

func TestOnlyCatalanHasTheCedilla(t *testing.T) {
	if w, err := English().Parse("plaçe"); err != nil || w.String() != "PLACE" {
		t.Errorf("English reads plaçe as %s, error %v", w, err)
	}
	if w, err := Catalan().Parse("plaça"); err != nil || w.String() != "PLAÇA" {
		t.Errorf("Catalan reads plaça as %s, error %v", w, err)
	}
}

func TestNoticesCreditEverySource(t *testing.T) {
	for _, want := range []string{
		"Kevin Atkinson", "J Ross Beresford 1993-1999", "There are no other restrictions", "ISC License",
		"Jaume Ortolà", "Joan Moratinos", "DACCO", "GNU LESSER GENERAL PUBLIC LICENSE",
	} {
		if !strings.Contains(Notices(), want) {
			t.Errorf("the notices lack %q", want)
		}
	}
}

func BenchmarkFirstUse(b *testing.B) {
	for _, l := range languages {
		b.Run(l.folder, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				lazy(l.answers, l.guesses)()
			}
		})
	}
}
