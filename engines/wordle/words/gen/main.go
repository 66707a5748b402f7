// Command gen writes the word lists from the unpacked source packages and the
// review files. generate.sh fetches the packages and runs it.
package main

import (
	"fmt"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"slices"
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
	"es": spanish,
	"fr": french,
	"de": german,
	"nl": dutch,
	"pt": portuguese,
}

func main() {
	log.SetFlags(0)
	if len(os.Args) < 2 {
		log.Fatal("usage: gen FOLDER-OF-UNPACKED-PACKAGES [LANGUAGE...] (generate.sh runs this)")
	}
	sources, only := os.DirFS(os.Args[1]), os.Args[2:]
	for _, l := range words.All() {
		// The lists of a language with no recipe are edited directly.
		if recipes[l.Code] == nil || len(only) > 0 && !slices.Contains(only, string(l.Code)) {
			continue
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
	slurs, err := readAll(os.DirFS("."), "*/review/slurs.txt")
	if err != nil {
		return err
	}
	verdicts.slursAnywhere = l.playableOf(strings.FieldsSeq(slurs))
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
