// Command gen writes the word lists from the unpacked source packages and the
// review files. generate.sh fetches the packages and runs it.
package main

import (
	"fmt"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"strings"

	"parlor/engines/wordle/words"
)

// candidates are the spellings that a language's sources offer, before review.
type candidates struct {
	answers, guesses set
}

type set = map[string]bool

// recipes find each language's candidates in the sources.
var recipes = map[words.Code]func(l language, sources fs.FS) (candidates, error){
	"en": english,
	"ca": catalan,
}

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: gen FOLDER-OF-UNPACKED-PACKAGES (generate.sh runs this)")
	}
	sources := os.DirFS(os.Args[1])
	for _, l := range words.All() {
		if recipes[l.Code] == nil {
			continue // its lists are edited directly
		}
		if err := generate(language{l}, sources); err != nil {
			log.Fatalf("%s: %v", l.Code, err)
		}
	}
}

func generate(l language, sources fs.FS) error {
	folder := string(l.Code)
	found, err := recipes[l.Code](l, sources)
	if err != nil {
		return err
	}
	verdicts, err := readReview(l, os.DirFS(folder))
	if err != nil {
		return err
	}
	answers, guesses, err := verdicts.apply(l, found)
	if err != nil {
		return err
	}
	fmt.Printf("%s: %d answers, %d guesses\n", folder, len(answers), len(guesses))
	if err := writeList(filepath.Join(folder, "answers.txt"), answers); err != nil {
		return err
	}
	return writeList(filepath.Join(folder, "guesses.txt"), guesses)
}

func writeList(path string, list []string) error {
	return os.WriteFile(path, []byte(strings.Join(list, "\n")+"\n"), 0o644)
}

// readAll joins the files that match a pattern, of which there must be at least one.
func readAll(files fs.FS, pattern string) (string, error) {
	names, err := fs.Glob(files, pattern)
	if err != nil {
		return "", err
	}
	if len(names) == 0 {
		return "", fmt.Errorf("%s: %w", pattern, fs.ErrNotExist)
	}
	var text strings.Builder
	for _, name := range names {
		data, err := fs.ReadFile(files, name)
		if err != nil {
			return "", err
		}
		text.Write(data)
		text.WriteByte('\n')
	}
	return text.String(), nil
}
