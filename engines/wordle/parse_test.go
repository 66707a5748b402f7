package wordle

import (
	"testing"
)

const latin = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

var catalan, _ = NewParser([]rune(latin+"Ç"), Folds{"LL": {"l·l"}})

func word(t testing.TB, text string) Word {
	t.Helper()
	w, err := catalan.Parse(text)
	if err != nil {
		t.Fatalf("Parse(%q): %v", text, err)
	}
	return w
}

func TestParserFollowsEachLanguagesConventions(t *testing.T) {
	for _, c := range []struct {
		name, alphabet string
		folds          Folds
		tiles          map[string]string // by what is typed
	}{
		{"Spanish", latin + "Ñ", nil, map[string]string{"señal": "SEÑAL", "SEN\u0303AL": "SEÑAL", "cañón": "CAÑON", "canon": "CANON"}},
		{"Portuguese", latin, nil, map[string]string{"praça": "PRACA", "órgão": "ORGAO"}},
		{"German", latin, Folds{"AE": {"ä"}, "UE": {"Ü"}, "SS": {"ß"}}, map[string]string{"süß": "SUESS", "SÜẞ": "SUESS", "ka\u0308se": "KAESE", "cafés": "CAFES"}},
		{"French", latin, Folds{"OE": {"œ"}, "AE": {"æ"}}, map[string]string{"cœur": "COEUR", "ŒUFS": "OEUFS", "nævi": "NAEVI"}},
		{"Dutch", latin, nil, map[string]string{"prĳs": "PRIJS", "Ĳzer": "IJZER"}},
		{"Russian", "АБВЕЙИКЛОР", nil, map[string]string{"война": "", "бойко": "БОЙКО", "берёк": "БЕРЕК", "crane": ""}},
		{"Greek", "ΓΛΟΣ", nil, map[string]string{"λόγος": "ΛΟΓΟΣ"}},
		{"no case", "かがみもち", nil, map[string]string{"かがみもち": "かがみもち"}},
		{"the longest fold wins", latin + "Ü", Folds{"V": {"ǖ"}}, map[string]string{"ǖüuuu": "VÜUUU"}},
	} {
		t.Run(c.name, func(t *testing.T) {
			p, err := NewParser([]rune(c.alphabet), c.folds)
			if err != nil {
				t.Fatal(err)
			}
			for typed, tiles := range c.tiles {
				want, wantErr := ParseTiles(tiles)
				if got, err := p.Parse(typed); got != want || (err == nil) != (wantErr == nil) {
					t.Errorf("Parse(%q) = %q, %v; want %q", typed, got, err, tiles)
				}
			}
		})
	}
}

func TestNewParserNamesTheMistake(t *testing.T) {
	for _, c := range []struct {
		alphabet string
		folds    Folds
		want     string
	}{
		{"Añ", nil, "alphabet: 'ñ' is not a capital letter"},
		{"A B", nil, "alphabet: ' ' is not a capital letter"},
		{"ABA", nil, "alphabet: A is there twice"},
		{"AE", Folds{"AXE": {"ä"}}, `fold: "AXE" is not made of the alphabet's letters`},
		{"AE", Folds{"AE": {" "}}, "fold: a spelling of AE is blank"},
		{"AEÄ", Folds{"AE": {"ä"}}, `fold: "ä" is played both as Ä and as AE`},
	} {
		if _, err := NewParser([]rune(c.alphabet), c.folds); err == nil || err.Error() != c.want {
			t.Errorf("got %v, want %s", err, c.want)
		}
	}
}

func TestTidy(t *testing.T) {
	for typed, want := range map[string]string{
		"\t\ufeff CANC\u200d\u0327O\u0301\u2800\n": "cançó",
		"SÜẞ":      "süß",
		"J\u030c":  "ǰ",
		"I\u0307İ": "ii",
		"Cel·La":   "cel·la",
	} {
		if got := Tidy(typed); got != want || Tidy(got) != got {
			t.Errorf("Tidy(%+q) = %+q, then %+q; want %+q", typed, got, Tidy(got), want)
		}
	}
}
