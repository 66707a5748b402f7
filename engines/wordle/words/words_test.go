package words

import (
	"io/fs"
	"path"
	"strings"
	"testing"
	"testing/fstest"

	"parlor/engines/wordle"
)

func parse(t *testing.T, l *Language, text string) wordle.Word {
	t.Helper()
	w, err := l.Parse(text)
	if err != nil {
		t.Fatalf("Parse(%q): %v", text, err)
	}
	return w
}

// What a dictionary can make of a word.
const (
	answer    = "an answer"
	guessOnly = "a guess only"
	refused   = "refused"
)

func standing(d *wordle.Dictionary, w wordle.Word) string {
	switch {
	case d.IsAnswer(w):
		return answer
	case d.Accepts(w):
		return guessOnly
	default:
		return refused
	}
}

func TestKnownWordsHaveTheirStanding(t *testing.T) {
	for code, lists := range map[Code]map[string]string{
		English: {
			answer: "crane abide those cynic house water glass speed " +
				"false embed mafia titan tarot turbo ramen admin cacao ethos tweed teddy grail trope biome rover " +
				"recur amass glean qualm stilt pleat gaffe frill bongo dingo derby druid nacho henna peony samba " +
				"loser algae broke stuck spoke given",
			guessOnly: "books geese women began cried baked lynch slave fibre salet roate cafés dikes queer " +
				"heard corps flier nappy spook duchy whelp ennui umami panko wagyu noobs vibed laggy rando vacay earnt",
			refused: "aaaaa xyzzy kevin italy didnt wigga lezza jewie",
		},
		"ca": {
			answer: "màgic plaça placa cançó força forca pinya ruïna reüll aigua cella cabre jeure sípia " +
				"escut témer remot salze veïna amiga boina horta illot enmig gaudi sarau perol paner saler bruma estol " +
				"torró metxa xinxa verat sitja cofoi baula tabal",
			guessOnly: "cases nenes homes dones parlo menja tenim anava farem diuen estàs sigui " +
				"blava roges meves meues peces til·la nadal selfi morós mores merda " +
				"fagot tiber clerc recto hobby caber jaure sèpia",
			refused: "aaaaa jordi aixis aprop çasar",
		},
	} {
		l := Find(code)
		for want, list := range lists {
			for text := range strings.FieldsSeq(list) {
				if got := standing(l.Dictionary(), parse(t, l, text)); got != want {
					t.Errorf("%s: %s is %s, want %s", code, text, got, want)
				}
			}
		}
	}
}

func TestCounts(t *testing.T) {
	for code, least := range map[Code]struct{ answers, guesses int }{English: {1800, 12800}, "ca": {1100, 12000}} {
		d := Find(code).Dictionary()
		if answers, guesses := len(d.Answers()), len(d.Guesses()); answers < least.answers || guesses < least.guesses {
			t.Errorf("%s has %d answers and %d guesses, want at least %+v", code, answers, guesses, least)
		}
	}
}

func TestMeaningLinksToTheSpelling(t *testing.T) {
	for code, want := range map[Code]string{
		English: "https://en.wiktionary.org/wiki/magic#English",
		"ca":    "https://ca.wiktionary.org/wiki/m%C3%A0gic#Catal%C3%A0",
	} {
		if got := Find(code).Meaning(parse(t, Find(code), "MAGIC")); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestNoticesCreditEverySource(t *testing.T) {
	for _, want := range []string{
		"Kevin Atkinson", "J Ross Beresford 1993-1999", "There are no other restrictions", "ISC License", "Sindre Sorhus",
		"Jaume Ortolà", "Joan Moratinos", "DACCO", "GNU LESSER GENERAL PUBLIC LICENSE",
	} {
		if !strings.Contains(Notices(), want) {
			t.Errorf("the notices lack %q", want)
		}
	}
}

func TestOnlyWhatPlayNeedsIsEmbedded(t *testing.T) {
	embedded, err := fs.Glob(files, "*/*")
	if err != nil || len(embedded) == 0 {
		t.Fatalf("%d files, error %v", len(embedded), err)
	}
	for _, name := range embedded {
		if Find(Code(path.Dir(name))) == nil || path.Base(name) == "review" {
			t.Errorf("%s is in the binary", name)
		}
	}
}

const toyManifest = `alphabet = "AÑO"
keyboard = ["OÑ", "A"]
link = "https://example.org/{word}"
`

func TestLanguagesComeInOrderAndParseWithoutTheirLists(t *testing.T) {
	toy := &fstest.MapFile{Data: []byte(toyManifest)}
	all, err := readLanguages(fstest.MapFS{"fr/language.toml": toy, "en/language.toml": toy, "de/language.toml": toy})
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, l := range all {
		got = append(got, string(l.Code), parse(t, l, "ñoñoá").String())
	}
	if want := "en ÑOÑOA de ÑOÑOA fr ÑOÑOA"; strings.Join(got, " ") != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestManifestMistakesAreNamed(t *testing.T) {
	for _, c := range []struct{ right, wrong, want string }{
		{"keyboard", "keybord", "keybord: no such setting"},
		{`alphabet = "AÑO"`, "", "alphabet: missing"},
		{`"A"]`, `"A"`, "toml: line 3"},
		{`"OÑ"`, `"O"`, "keyboard: 'Ñ' has 0 keys"},
		{`"OÑ"`, `"OÑA"`, "keyboard: 'A' has 2 keys"},
		{`"OÑ"`, `"OÑX"`, "keyboard: 'X' is not in the alphabet"},
		{"{word}", "word", "link: "},
		{"https://", "", "link: "},
		{"link", `fold.AE = ["ä"]` + "\nlink", `fold: "AE"`},
	} {
		text := strings.Replace(toyManifest, c.right, c.wrong, 1)
		_, err := readLanguages(fstest.MapFS{"xx/language.toml": {Data: []byte(text)}})
		if want := "xx/language.toml: " + c.want; err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func BenchmarkFirstUse(b *testing.B) {
	for _, l := range All() {
		b.Run(string(l.Code), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				must(l.readDictionary())
			}
		})
	}
}
