package text_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"parlor/commands/text"
)

var verb = regexp.MustCompile(`%[0-9]*[a-z%]`)

// Every text is read from the source, so none can be forgotten.
func TestEveryTextHasBothLanguagesWithTheSameArguments(t *testing.T) {
	texts, files := 0, token.NewFileSet()
	err := filepath.WalkDir("..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(files, path, nil, 0)
		if err != nil {
			return err
		}
		for node := range ast.Preorder(file) {
			call, ok := node.(*ast.CallExpr)
			if !ok || !isTextNew(call.Fun) {
				continue
			}
			texts++
			english, catalan := literals(call.Args[0]), literals(call.Args[1])
			untranslated := english == catalan && strings.Contains(english, " ")
			if english == "" || catalan == "" || untranslated || !slices.Equal(verb.FindAllString(english, -1), verb.FindAllString(catalan, -1)) {
				t.Errorf("%s: %q does not match %q", files.Position(call.Pos()), english, catalan)
			}
		}
		return nil
	})
	if err != nil || texts < 100 {
		t.Errorf("found %d texts: %v", texts, err)
	}
}

func isTextNew(function ast.Expr) bool {
	selector, ok := function.(*ast.SelectorExpr)
	if !ok {
		return false
	}
	pkg, ok := selector.X.(*ast.Ident)
	return ok && pkg.Name == "text" && selector.Sel.Name == "New"
}

func literals(expression ast.Expr) (joined string) {
	for node := range ast.Preorder(expression) {
		if literal, ok := node.(*ast.BasicLit); ok {
			joined += strings.Trim(literal.Value, `"`)
		}
	}
	return joined
}

func TestPluralsAndDecimalsFollowTheSentence(t *testing.T) {
	tries := text.NewPlural(text.New("try", "intent"), text.New("tries", "intents"))
	sentence := text.New("%s, %s, %s, %s", "%s, %s, %s, %s")
	for language, want := range map[text.Language]string{
		text.English: "0 tries, 1 try, 2 tries, 3.5", text.Catalan: "0 intents, 1 intent, 2 intents, 3,5",
	} {
		if got := sentence.In(language, tries.Of(0), tries.Of(1), tries.Of(2), text.Decimal(3.5)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestNamesStayText(t *testing.T) {
	family := "👨‍👩‍👧‍👦"
	for name, want := range map[string]string{
		"alice":                    "alice",
		"**a**_b_":                 `\*\*a\*\*\_b\_`,
		"<@1> @here":               `\<\@1\> \@here`,
		"[a](http://b)":            `\[a\]\(http\://b\)`,
		"1. Alice":                 `1\. Alice`,
		"a\n# b":                   `a \# b`,
		"\u202eevil":               "evil",
		"سلام":                     "\u2068سلام\u2069",
		strings.Repeat("W", 32):    strings.Repeat("W", 17) + "…",
		strings.Repeat(family, 10): strings.Repeat(family, 8) + "…",
	} {
		if got := text.Short(name); got != want {
			t.Errorf("Short(%q) = %q, want %q", name, got, want)
		}
	}
}

func TestABlankNameGivesWayToTheNext(t *testing.T) {
	for _, blank := range []string{"", " ", "\u200b", "\u200d\ufe0f", "\u3164", "\u2800 \u2800", "\u202e", "\u0301", "\U000E0041", "\U0001D159"} {
		if got := text.FirstVisible(blank, blank, "alice"); got != "alice" {
			t.Errorf("%+q was taken for a name", got)
		}
	}
	for _, name := range []string{"1. Alice", ".", "🐱", "\u200bbob", "سلام"} {
		if got := text.FirstVisible(name, "alice"); got != name {
			t.Errorf("%q gave way to %q", name, got)
		}
	}
}
