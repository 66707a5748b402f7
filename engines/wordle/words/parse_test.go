package words

import (
	"errors"
	"strings"
	"testing"

	"golang.org/x/text/unicode/norm"

	"parlor/engines/wordle"
)

var typings = map[string][]string{
	"CRANE": {
		"crane", "CRANE", "cRaNe", "  crane\t\r\n", "\u00a0crane\u3000", "ｃｒａｎｅ", "𝐜𝐫𝐚𝐧𝐞",
		"\ufeffcrane", "\u200e crane \u200f", "cra\u200bne", "cra\u00adne", "crane\ufe0f", "\u3164crane\u2800",
	},
	"MAGIC": {"màgic", "MÀGIC", "ma\u0300gic", "mágic", "MAGİC", "magıc"},
	"FIELD": {"ﬁeld"},
	"CANÇO": {"cançó", "CANÇÓ", "canc\u0327o\u0301", "CANC\u0327O", "canc\u200d\u0327o", "canḉo"},
	"FORCA": {"forca", "forca\u0327"},
	"RUINA": {"ruïna", "rui\u0308na"},
	"PINYA": {"pinya"},
	"CELLA": {
		"cella", "cel·la", "CEL·LA", "ceŀla", "CEĿLA", "cel.la", "cel•la", "cel-la", "cel\u0387la",
		"cel\u2027la", "cel\u2219la", "cel\u22c5la", "cel\u2011la", "ｃｅｌ･ｌａ", "ｃｅｌ．ｌａ",
	},
}

var mistypings = map[error][]string{
	wordle.ErrLength: {"", "  ", "\u200b", "cran", "cranes", "col·lega", "al·la", "cafe\u0301", strings.Repeat("a", 6000)},
	wordle.ErrNotLetters: {
		"cr4ne", "12", "cr ane", "crane!", "crane.", "cr·ane", "ce·lla", "cel··la", "cell·", "·llac",
		"слово", "ßtand", "🇪🇸abc", "cran\x00", "cran\xff", "<@123>",
	},
}

func TestCatalanReadsWhatPeopleType(t *testing.T) {
	for want, ways := range typings {
		for _, typed := range ways {
			if got, err := Find("ca").Parse(typed); err != nil || got.String() != want {
				t.Errorf("Parse(%+q) = %s, %v; want %s", typed, got, err, want)
			}
		}
	}
}

func TestCatalanNamesTheFault(t *testing.T) {
	for want, ways := range mistypings {
		for _, typed := range ways {
			if _, err := Find("ca").Parse(typed); !errors.Is(err, want) {
				t.Errorf("Parse(%+.20q): %v, want %v", typed, err, want)
			}
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, ways := range typings {
		for _, typed := range ways {
			f.Add(typed)
		}
	}
	for _, typed := range mistypings[wordle.ErrNotLetters] {
		f.Add(typed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		tidy := wordle.Tidy(typed)
		for _, l := range All() {
			w, err := l.Parse(typed)
			if again, errAgain := l.Parse(tidy); again != w || !errors.Is(errAgain, err) {
				t.Errorf("%s: %+q is %q, %v, but tidied it is %q, %v", l.Code, typed, w, err, again, errAgain)
			}
			if err != nil {
				if !errors.Is(err, wordle.ErrLength) && !errors.Is(err, wordle.ErrNotLetters) {
					t.Fatalf("unexpected error %v", err)
				}
				continue
			}
			for _, same := range []string{w.String(), strings.ToLower(w.String()), norm.NFC.String(typed), " " + typed + "\n"} {
				if again, err := l.Parse(same); err != nil || again != w {
					t.Errorf("%s: %+q is %s, but %+q is %s, %v", l.Code, typed, w, same, again, err)
				}
			}
		}
	})
}

func TestEnglishHasNoCedilla(t *testing.T) {
	if w, err := Find(English).Parse("plaçe"); err != nil || w.String() != "PLACE" {
		t.Errorf("English reads plaçe as %s, error %v", w, err)
	}
}
