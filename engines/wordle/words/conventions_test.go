package words

import "testing"

func TestEachLanguageSpellsItsOwnWay(t *testing.T) {
	for _, c := range []struct {
		code         Code
		typed, tiles string
	}{
		{"es", "sueño", "SUEÑO"}, {"es", "suen\u0303o", "SUEÑO"}, {"es", "Árbol", "ARBOL"},
		{"fr", "cœur", "COEUR"}, {"fr", "leçon", "LECON"},
		{"de", "süß", "SUESS"}, {"de", "SÜẞ", "SUESS"}, {"de", "Käse", "KAESE"}, {"de", "kaese", "KAESE"},
		{"nl", "prĳs", "PRIJS"}, {"nl", "prijs", "PRIJS"},
		{"pt", "braço", "BRACO"}, {"pt", "avião", "AVIAO"},
	} {
		l := Find(c.code)
		if w := parse(t, l, c.typed); w.String() != c.tiles || !l.Dictionary().Accepts(w) {
			t.Errorf("%s: %s is played as %s and is %s, want %s", c.code, c.typed, w, standing(l.Dictionary(), w), c.tiles)
		}
	}
}

func TestEveryLanguageHasEnoughAnswers(t *testing.T) {
	for _, l := range All() {
		if answers := len(l.Dictionary().Answers()); answers < 700 {
			t.Errorf("%s has only %d answers", l.Code, answers)
		}
	}
}
