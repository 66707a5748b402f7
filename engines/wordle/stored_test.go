package wordle

import (
	"encoding/json"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

const sound = `{"answer":"PLAÇA","guesses":["FORÇA","PLAÇA"],"hard":true}`

var damaged = map[string]string{
	"no answer":         `{}`,
	"null answer":       `{"answer":null}`,
	"null guess":        `{"answer":"CRANE","guesses":[null]}`,
	"short word":        `{"answer":"CRAN"}`,
	"lower case":        `{"answer":"crane"}`,
	"loose accent":      `{"answer":"MA\u0300GI"}`,
	"digit":             `{"answer":"CR4NE"}`,
	"padding":           `{"answer":" CRANE"}`,
	"numbers":           `{"answer":[2,17,0,13,99]}`,
	"repeated guess":    `{"answer":"CRANE","guesses":["MOIST","MOIST"]}`,
	"guess after a win": `{"answer":"CRANE","guesses":["CRANE","MOIST"]}`,
	"seven guesses":     `{"answer":"CRANE","guesses":["MOIST","COULD","RUSTY","ABOUT","FIELD","BRAVE","CRANE"]}`,
	"hard mode broken":  `{"answer":"CRANE","guesses":["COULD","MOIST"],"hard":true}`,
}

func load(text string) (Game, error) {
	var g Game
	if err := json.Unmarshal([]byte(text), &g); err != nil {
		return g, err
	}
	return g, g.Validate()
}

func TestStoredForm(t *testing.T) {
	g := stored(t, "plaça", "força plaça")
	g.Hard = true
	if text, err := json.Marshal(g); err != nil || string(text) != sound {
		t.Errorf("stored as %s, error %v", text, err)
	}
	if loaded, err := load(sound); err != nil || !cmp.Equal(loaded, g) {
		t.Errorf("loaded as %v, error %v", loaded, err)
	}
}

func TestDamagedGamesAreReported(t *testing.T) {
	for name, text := range damaged {
		if g, err := load(text); err == nil {
			t.Errorf("%s: loaded as %v", name, g)
		}
	}
}

func TestTilesThatAreNotLettersAreReported(t *testing.T) {
	bad := Word{'C', 'R', '4', 'N', 'E'}
	for _, g := range []Game{{Answer: bad}, {Answer: word(t, "crane"), Guesses: []Word{bad}, Hard: true}} {
		if text, err := json.Marshal(g); err == nil || g.Validate() == nil {
			t.Errorf("stored as %s, Validate says %v", text, g.Validate())
		}
	}
}

func FuzzStoredGame(f *testing.F) {
	f.Add(sound)
	f.Add(`{"answer":"CRANE","guesses":[]}`)
	for _, text := range damaged {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		g, err := load(text)
		if err != nil {
			return
		}
		if len(g.Rows()) > Tries {
			t.Errorf("%d rows", len(g.Rows()))
		}
		saved, err := json.Marshal(g)
		if err != nil {
			t.Fatal(err)
		}
		if again, err := load(string(saved)); err != nil || !cmp.Equal(again, g, cmpopts.EquateEmpty()) {
			t.Errorf("%v came back as %v, error %v", g, again, err)
		}
	})
}
