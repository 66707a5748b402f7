package words

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"parlor/engines/wordle"
)

// A code goes into button ids, which are short and have separators of their own.
var validCode = regexp.MustCompile(`^[a-z]{2,3}(-[a-z]{2})?$`)

// A practice word avoids three dailies, so a fourth answer must be left to deal.
const fewestAnswers = 4

func TestEveryFolderIsADictionary(t *testing.T) {
	entries, err := os.ReadDir(".")
	if err != nil {
		t.Fatal(err)
	}
	for _, entry := range entries {
		if !entry.IsDir() || entry.Name() == "gen" || entry.Name() == "testdata" {
			continue
		}
		t.Run(entry.Name(), func(t *testing.T) {
			l := Find(Code(entry.Name()))
			if l == nil {
				t.Fatalf("the folder has no %s", manifestFile)
			}
			if !validCode.MatchString(entry.Name()) {
				t.Error("the folder's name is not a code such as es or pt-br")
			}
			checkNotices(t, l)
			checkAnswers(t, l)
			checkReview(t, l)
		})
	}
}

func checkNotices(t *testing.T, l *Language) {
	notices, err := l.readNotices()
	if err != nil {
		t.Fatal(err)
	}
	for _, text := range notices {
		if strings.TrimSpace(text) == "" || !strings.Contains(Notices(), text) {
			t.Errorf("a notice or licence is empty or not printed: %.40q", text)
		}
	}
}

func checkAnswers(t *testing.T, l *Language) {
	d, err := l.readDictionary()
	if err != nil {
		t.Fatal(err)
	}
	if n := len(d.Answers()); n < fewestAnswers {
		t.Errorf("there are %d answers, and play needs %d", n, fewestAnswers)
	}
	for _, text := range listed(t, l, "answers.txt") {
		w := parse(t, l, text)
		if !d.IsAnswer(w) || !d.Accepts(w) || d.Spelling(w) != wordle.Tidy(text) {
			t.Errorf("%s is %s, and is spelled %s", text, standing(d, w), d.Spelling(w))
		}
		if parse(t, l, w.String()) != w {
			t.Errorf("typing the tiles of %s gives another word", text)
		}
		if strings.ContainsAny(text, "·.-") {
			t.Errorf("%s has a sign that its tiles cannot show", text)
		}
	}
}

// checkReview finds lists that were not rebuilt after a review file changed.
func checkReview(t *testing.T, l *Language) {
	d := l.Dictionary()
	for name, holds := range map[string]func(w wordle.Word, text string) bool{
		"review/answers-added.txt": func(w wordle.Word, _ string) bool { return d.IsAnswer(w) },
		"review/guesses-added.txt": func(w wordle.Word, _ string) bool { return d.Accepts(w) },
		"review/slurs.txt":         func(w wordle.Word, _ string) bool { return !d.Accepts(w) },
		// By spelling, since bombó is dropped so that bombo can stay.
		"review/answers-dropped.tsv": func(w wordle.Word, text string) bool { return !d.IsAnswer(w) || d.Spelling(w) != text },
	} {
		for _, text := range listed(t, l, name) {
			if w := parse(t, l, text); !holds(w, text) {
				t.Errorf("%s is in %s, but is %s", text, name, standing(d, w))
			}
		}
	}
}

// listed returns the first word of each line of a file, if the folder has that file.
func listed(t *testing.T, l *Language, name string) (list []string) {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(string(l.Code), name))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(data)) {
		if fields := strings.Fields(line); len(fields) > 0 {
			list = append(list, fields[0])
		}
	}
	return list
}

func TestNoAnswerIsASlurInAnyLanguage(t *testing.T) {
	for _, source := range All() {
		for _, slur := range listed(t, source, "review/slurs.txt") {
			for _, l := range All() {
				if w, err := l.Parse(slur); err == nil && l.Dictionary().IsAnswer(w) {
					t.Errorf("%s is an answer in %s, and a slur in %s", slur, l.Code, source.Code)
				}
			}
		}
	}
}
