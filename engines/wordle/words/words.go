// Package words holds the dictionaries. Each is a folder with its lists, its
// licences and a manifest, so adding one takes no Go. docs/words.md says how.
package words

import (
	"embed"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"
)

// The review folders and the generator stay out of the binary.
//
//go:embed */language.toml */answers.txt */guesses.txt */NOTICE */LICENSE*
var files embed.FS

// Code names a dictionary. It is the name of its folder, and is stored with each game.
type Code string

// English is the default dictionary.
const English Code = "en"

var languages = sync.OnceValue(func() []*Language { return must(readLanguages(files)) })

// All returns every language: English, then the others by code.
func All() []*Language { return slices.Clone(languages()) }

// Find returns the language with that code, or nil if there is none.
func Find(code Code) *Language {
	for _, l := range languages() {
		if l.Code == code {
			return l
		}
	}
	return nil
}

// Notices returns the copyright notices and licences that must go with the lists.
func Notices() string {
	var texts []string
	for _, l := range languages() {
		texts = append(texts, must(l.readNotices())...)
	}
	return strings.Join(texts, "\n"+strings.Repeat("-", 78)+"\n\n")
}

// readLanguages reads the manifest of each folder, and none of the lists.
func readLanguages(root fs.FS) ([]*Language, error) {
	manifests, err := fs.Glob(root, "*/"+manifestFile)
	if err != nil {
		return nil, err
	}
	var all []*Language
	for _, name := range manifests {
		l, err := readLanguage(root, Code(path.Dir(name)))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		if l.Code == English {
			all = slices.Insert(all, 0, l)
		} else {
			all = append(all, l)
		}
	}
	return all, nil
}

// must panics on an error in the folders, which are compiled in and read whole by the tests.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
