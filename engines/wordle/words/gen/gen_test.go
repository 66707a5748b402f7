package main

import (
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"parlor/engines/wordle/words"
)

var ca = language{words.Find("ca")}

func setOf(list string) set {
	s := set{}
	for word := range strings.FieldsSeq(list) {
		s[word] = true
	}
	return s
}

func TestReadHunspell(t *testing.T) {
	h, err := readHunspell(ca, fstest.MapFS{
		"x.aff": {Data: []byte("FLAG long\r\nFORBIDDENWORD ZZ\r\nSFX _E Y 3\r\nSFX _E a es [^ç]a\r\nSFX _E ça ces/_Z ça\r\nSFX _E 0 s [^a]\r\n" +
			"SFX _C Y 1\r\nSFX _C 0 -la .\r\nPFX U1 0 k .\r\n")},
		"x.dic": {Data: []byte("9\r\ncasa/U1_E\r\npeça/_E\r\nmont/_E\r\ncel/_C\r\ncel·la\r\nJordi\r\naixis/ZZ\r\naixi/_E\r\nmàgic\r\n")},
	}, "x", expansion{suffixes: 1})
	got, want := slices.Sorted(maps.Keys(h.forms)), []string{"cases", "cel·la", "monts", "màgic", "peces"}
	if err != nil || !slices.Equal(got, want) {
		t.Errorf("got %v, error %v; want %v", got, err, want)
	}
}

func TestPrefixesAndSecondSuffixes(t *testing.T) {
	h, err := readHunspell(ca, fstest.MapFS{
		"x.aff": {Data: []byte("FLAG UTF-8\nNEEDAFFIX ñ\nPFX é 0 re .\nSFX A o a/S o\nSFX S 0 s .\n")},
		"x.dic": {Data: []byte("4\nver/é\ngato/A\nprĳs/S po:nom is:mas\nmitjo/ñA\n")},
	}, "x", expansion{suffixes: 2, prefixes: true})
	if got, want := slices.Sorted(maps.Keys(h.forms)), []string{"gatas", "mitja", "prijs", "rever"}; err != nil || !slices.Equal(got, want) {
		t.Errorf("got %v, error %v; want %v", got, err, want)
	}
	if len(h.stems) != 1 || !slices.Equal(h.stems[0].tags, []string{"po:nom", "is:mas"}) {
		t.Errorf("the stems are %v, want prijs with its tags", h.stems)
	}
}

func TestIsInflected(t *testing.T) {
	sizes := map[string]int{"book": 10, "box": 10, "cry": 10, "bake": 10, "jump": 10, "bras": 35, "chao": 80}
	for word, want := range map[string]bool{
		"books": true, "boxes": true, "cries": true, "cried": true, "baked": true, "boxed": true,
		"brass": false, "chaos": false, "jumpy": false,
	} {
		if got := isInflected(word, sizes); got != want {
			t.Errorf("isInflected(%s) = %v", word, got)
		}
	}
}

func TestReviewCorrectsTheSources(t *testing.T) {
	answers, guesses, err := review{
		answersAdded: setOf("àlbum"), answersDropped: setOf("bombó"), guessesAdded: setOf("selfi"), slurs: setOf("xxxxa"),
	}.apply(ca, candidates{answers: setOf("bombo bombó xxxxà"), guesses: setOf("cel·la xxxxa")})
	if want := []string{"àlbum", "bombo"}; err != nil || !slices.Equal(answers, want) {
		t.Errorf("answers = %v, error %v; want %v", answers, err, want)
	}
	if want := []string{"album", "bombo", "cella", "selfi"}; !slices.Equal(guesses, want) {
		t.Errorf("guesses = %v, want %v", guesses, want)
	}
}

func TestReviewMistakesAreNamed(t *testing.T) {
	found := candidates{answers: setOf("bombo bombó")}
	for dropped, want := range map[string]string{"": "BOMBO", "bombò": "bombò"} {
		_, _, err := review{answersDropped: setOf(dropped)}.apply(ca, found)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("dropping %q: error %v, want one that names %s", dropped, err, want)
		}
	}
}
