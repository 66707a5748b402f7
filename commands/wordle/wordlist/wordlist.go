// Package wordlist applies a server's corrections to the dictionaries. A correction holds in
// every language that reads it as five tiles.
package wordlist

import (
	"slices"
	"strings"

	"parlor/commands/wordle/paint"
	"parlor/engines/calendar"
	"parlor/engines/domain"
	"parlor/engines/wordle"
	"parlor/engines/wordle/words"
)

// List is the words of one language in one server on one day.
type List struct {
	language         *words.Language
	Allowed, Blocked []wordle.Word
}

// On returns a server's list, with the blocks that have begun by a day.
func On(day calendar.Day, server domain.Server, language words.Code) List {
	l := List{language: words.Find(language)}
	for _, c := range server.Corrections {
		switch word, err := l.language.Parse(c.Word); {
		case err != nil:
		case !c.IsBlock():
			l.Allowed = append(l.Allowed, word)
		case c.BlockedFrom <= day:
			l.Blocked = append(l.Blocked, word)
		}
	}
	return l
}

// Blocks reports whether w may be neither dealt, played nor printed.
func (l List) Blocks(w wordle.Word) bool { return slices.Contains(l.Blocked, w) }

// Accepts reports whether w may be guessed, or set for others.
func (l List) Accepts(w wordle.Word) bool {
	return !l.Blocks(w) && (slices.Contains(l.Allowed, w) || l.language.Dictionary().Accepts(w))
}

// Answers returns the words that may be dealt.
func (l List) Answers() []wordle.Word {
	return slices.DeleteFunc(l.language.Dictionary().Answers(), l.Blocks)
}

// Shown returns w or, if it is blocked, the zero Word, which is painted without letters.
func (l List) Shown(w wordle.Word) wordle.Word {
	if l.Blocks(w) {
		return wordle.Word{}
	}
	return w
}

// ShownRows returns a game's rows, less the letters of blocked guesses.
func (l List) ShownRows(g wordle.Game) []wordle.Row {
	rows := g.Rows()
	for i := range rows {
		rows[i].Guess = l.Shown(rows[i].Guess)
	}
	return rows
}

// Spelled returns an answer in capitals with its accents, or dots if it is blocked.
func (l List) Spelled(answer wordle.Word) string {
	if l.Blocks(answer) {
		return paint.Hidden
	}
	return strings.ToUpper(l.language.Dictionary().Spelling(answer))
}
