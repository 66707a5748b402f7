// Package words holds the English and Catalan dictionaries, with their licences.
// generate.sh rebuilds the lists; docs/words.md describes them.
package words

import (
	_ "embed"
	"strings"
	"sync"

	"parlor/engines/wordle"
)

var (
	//go:embed en/answers.txt
	englishAnswers string
	//go:embed en/guesses.txt
	englishGuesses string
	//go:embed ca/answers.txt
	catalanAnswers string
	//go:embed ca/guesses.txt
	catalanGuesses string

	//go:embed en/NOTICE
	englishNotice string
	//go:embed en/LICENSE-SCOWL
	scowlLicense string
	//go:embed en/LICENSE-SUBTLEX
	subtlexLicense string
	//go:embed ca/NOTICE
	catalanNotice string
	//go:embed ca/LICENSE
	catalanLicense string
)

var (
	english = lazy(englishAnswers, englishGuesses)
	catalan = lazy(catalanAnswers, catalanGuesses)
)

// English returns the English dictionary, which is built on first use.
func English() *wordle.Dictionary { return english() }

// Catalan returns the Catalan dictionary, which is built on first use.
func Catalan() *wordle.Dictionary { return catalan() }

// Notices returns the copyright notices and licences that must go with the lists.
func Notices() string {
	rule := "\n" + strings.Repeat("-", 78) + "\n\n"
	return strings.Join([]string{englishNotice, scowlLicense, subtlexLicense, catalanNotice, catalanLicense}, rule)
}

func lazy(answers, guesses string) func() *wordle.Dictionary {
	return sync.OnceValue(func() *wordle.Dictionary {
		d, err := wordle.NewDictionary(answers, guesses)
		if err != nil {
			panic(err) // the lists are compiled in, and the tests load them
		}
		return d
	})
}
