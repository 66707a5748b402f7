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
)

// candidates are the spellings that a language's sources offer, before review.
type candidates struct {
	answers, guesses set
}

type set = map[string]bool

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: gen FOLDER-OF-UNPACKED-PACKAGES (generate.sh runs this)")
	}
	sources := os.DirFS(os.Args[1])
	if err := generate("en", english, sources); err != nil {
		log.Fatal("en: ", err)
	}
	if err := generate("ca", catalan, sources); err != nil {
		log.Fatal("ca: ", err)
	}
}

func generate(folder string, recipe func(fs.FS) (candidates, error), sources fs.FS) error {
	found, err := recipe(sources)
	if err != nil {
		return err
	}
	verdicts, err := readReview(os.DirFS(folder))
	if err != nil {
		return err
	}
	answers, guesses, err := verdicts.apply(found)
	if err != nil {
		return err
	}
	fmt.Printf("%s: %d answers, %d guesses\n", folder, len(answers), len(guesses))
	if err := writeList(filepath.Join(folder, "answers.txt"), answers); err != nil {
		return err
	}
	return writeList(filepath.Join(folder, "guesses.txt"), guesses)
}

func writeList(path string, words []string) error {
	return os.WriteFile(path, []byte(strings.Join(words, "\n")+"\n"), 0o644)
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
