package wordle

import (
	"fmt"
	"strings"
	"testing"
)

// dictionary takes its words separated by spaces.
func dictionary(t testing.TB, answers, guesses string) *Dictionary {
	t.Helper()
	d, err := NewDictionary(catalan.Parse, strings.ReplaceAll(answers, " ", "\n"), strings.ReplaceAll(guesses, " ", "\n"))
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func TestDictionaryReadsListsAsEditorsSaveThem(t *testing.T) {
	d, err := NewDictionary(catalan.Parse, "\ufeffMa\u0300gic \r\n\r\nplaça\r\naigua", "estàs\nestas\ncel·la\nmagic\n")
	if err != nil {
		t.Fatal(err)
	}
	clear(d.Answers()) // callers get copies
	clear(d.Guesses())
	if got, want := fmt.Sprint(d.Answers(), d.Guesses()), "[AIGUA MAGIC PLAÇA] [AIGUA CELLA ESTAS MAGIC PLAÇA]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	for _, c := range []struct {
		word, spelling   string
		accepted, answer bool
	}{
		{"MAGIC", "màgic", true, true},
		{"PLAÇA", "plaça", true, true},
		{"ESTAS", "estas", true, false},
		{"PLACA", "placa", false, false},
	} {
		if w := word(t, c.word); d.Spelling(w) != c.spelling || d.Accepts(w) != c.accepted || d.IsAnswer(w) != c.answer {
			t.Errorf("%s: spelled %s, accepted %v, answer %v", w, d.Spelling(w), d.Accepts(w), d.IsAnswer(w))
		}
	}
}

func TestDictionaryNamesABadList(t *testing.T) {
	for _, c := range []struct{ answers, guesses, want string }{
		{"\n", "crane", "answers: the list is empty"},
		{"crane\n\ncat", "", `answers: line 3, "cat": not five letters long`},
		{"crane", "cr4ne", `guesses: line 1, "cr4ne": not made of letters`},
		{"bombo\ncrane\nbombó", "", "answers: two are played as BOMBO"},
	} {
		if _, err := NewDictionary(catalan.Parse, c.answers, c.guesses); err == nil || err.Error() != c.want {
			t.Errorf("got %v, want %s", err, c.want)
		}
	}
}
