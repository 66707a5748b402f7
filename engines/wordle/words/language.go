package words

import (
	"fmt"
	"io/fs"
	"net/url"
	"strings"
	"sync"

	"parlor/engines/wordle"
)

// Language is what Wordle needs to be played in one language. It is shared, so
// callers only read it.
type Language struct {
	Code     Code
	Alphabet []rune   // every tile, in the order in which letters are listed
	Keyboard []string // rows of keys, from the top

	folder     fs.FS
	link       string
	parser     *wordle.Parser
	dictionary func() *wordle.Dictionary
}

func readLanguage(root fs.FS, code Code) (*Language, error) {
	folder, err := fs.Sub(root, string(code))
	if err != nil {
		return nil, err
	}
	m, err := readManifest(folder)
	if err != nil {
		return nil, err
	}
	l := &Language{Code: code, Alphabet: []rune(m.Alphabet), Keyboard: m.Keyboard, folder: folder, link: m.Link}
	l.parser, err = wordle.NewParser(l.Alphabet, m.Fold)
	if err != nil {
		return nil, err
	}
	l.dictionary = sync.OnceValue(func() *wordle.Dictionary { return must(l.readDictionary()) })
	return l, nil
}

// Parse reads a word as people type it, and loads no list. Its errors are
// wordle.ErrLength and wordle.ErrNotLetters.
func (l *Language) Parse(typed string) (wordle.Word, error) { return l.parser.Parse(typed) }

// Dictionary returns the language's words, which are loaded on first use.
func (l *Language) Dictionary() *wordle.Dictionary { return l.dictionary() }

// Meaning returns the URL of a page that defines the word.
func (l *Language) Meaning(w wordle.Word) string {
	return strings.ReplaceAll(l.link, wordPlaceholder, url.PathEscape(l.Dictionary().Spelling(w)))
}

func (l *Language) readDictionary() (*wordle.Dictionary, error) {
	lists, err := l.readFiles("answers.txt", "guesses.txt")
	if err != nil {
		return nil, err
	}
	d, err := wordle.NewDictionary(l.Parse, lists[0], lists[1])
	if err != nil {
		return nil, fmt.Errorf("%s: %w", l.Code, err)
	}
	return d, nil
}

// readNotices returns the folder's notice, then its licences.
func (l *Language) readNotices() ([]string, error) {
	licences, err := fs.Glob(l.folder, "LICENSE*")
	if err != nil {
		return nil, err
	}
	return l.readFiles(append([]string{"NOTICE"}, licences...)...)
}

func (l *Language) readFiles(names ...string) ([]string, error) {
	texts := make([]string, len(names))
	for i, name := range names {
		data, err := fs.ReadFile(l.folder, name)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", l.Code, err)
		}
		texts[i] = string(data)
	}
	return texts, nil
}
