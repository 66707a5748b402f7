package wordle

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// Dictionary is the words of one language. It never changes, so it is safe for
// concurrent use.
type Dictionary struct {
	answers  []Word          // sorted
	accepted []Word          // sorted, answers included
	accented map[Word]string // only the answers that their tiles do not spell
	parse    func(typed string) (Word, error)
}

// NewDictionary reads two lists of one word per line, in any order, with their
// accents, and turns them into tiles with parse. Answers are accepted as guesses
// too. Two answers may not share their tiles, since a finished game could not
// tell which spelling to show.
func NewDictionary(parse func(typed string) (Word, error), answers, guesses string) (*Dictionary, error) {
	d := &Dictionary{accented: map[Word]string{}, parse: parse}
	err := d.eachWord(answers, func(w Word, line string) {
		d.answers = append(d.answers, w)
		if spelling := Tidy(line); spelling != strings.ToLower(w.String()) {
			d.accented[w] = spelling
		}
	})
	if err != nil {
		return nil, fmt.Errorf("answers: %w", err)
	}
	if len(d.answers) == 0 {
		return nil, errors.New("answers: the list is empty")
	}
	slices.SortFunc(d.answers, compare)
	for i, w := range d.answers[1:] {
		if w == d.answers[i] {
			return nil, fmt.Errorf("answers: two are played as %s", w)
		}
	}

	accepted := make([]Word, 0, strings.Count(guesses, "\n")+1+len(d.answers))
	if err := d.eachWord(guesses, func(w Word, _ string) { accepted = append(accepted, w) }); err != nil {
		return nil, fmt.Errorf("guesses: %w", err)
	}
	accepted = append(accepted, d.answers...)
	slices.SortFunc(accepted, compare)
	d.accepted = slices.Compact(accepted)
	return d, nil
}

// Without returns a copy of d that lacks some words.
func (d *Dictionary) Without(words []Word) *Dictionary {
	gone := func(w Word) bool { return slices.Contains(words, w) }
	less := *d
	less.answers, less.accepted = slices.DeleteFunc(d.Answers(), gone), slices.DeleteFunc(d.Guesses(), gone)
	return &less
}

// Parse reads a typed word as the lists were read.
func (d *Dictionary) Parse(typed string) (Word, error) { return d.parse(typed) }

// Accepts reports whether w may be guessed.
func (d *Dictionary) Accepts(w Word) bool { return contains(d.accepted, w) }

// IsAnswer reports whether w may be dealt.
func (d *Dictionary) IsAnswer(w Word) bool { return contains(d.answers, w) }

// Answers returns a sorted copy of the words that may be dealt.
func (d *Dictionary) Answers() []Word { return slices.Clone(d.answers) }

// Guesses returns a sorted copy of every accepted word, answers included.
func (d *Dictionary) Guesses() []Word { return slices.Clone(d.accepted) }

// Spelling returns w in lower case, with its accents if it is an answer.
func (d *Dictionary) Spelling(w Word) string {
	if spelling, ok := d.accented[w]; ok {
		return spelling
	}
	return strings.ToLower(w.String())
}

// eachWord visits every line of a list that is not blank.
func (d *Dictionary) eachWord(list string, visit func(w Word, line string)) error {
	number := 0
	for line := range strings.Lines(list) {
		number++
		line = strings.TrimSpace(line)
		w, err := d.parse(line)
		if err == nil {
			visit(w, line)
		} else if Tidy(line) != "" {
			return fmt.Errorf("line %d, %q: %w", number, line, err)
		}
	}
	return nil
}

func contains(sorted []Word, w Word) bool {
	_, found := slices.BinarySearchFunc(sorted, w, compare)
	return found
}

func compare(a, b Word) int { return slices.Compare(a[:], b[:]) }
