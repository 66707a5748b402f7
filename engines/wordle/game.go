package wordle

import (
	"errors"
	"fmt"
	"slices"
)

// Why a guess is refused, besides a HardModeError.
var (
	ErrOver        = errors.New("the game is over")
	ErrUnknownWord = errors.New("not in the dictionary")
	ErrRepeated    = errors.New("already guessed")
)

// Game is one Wordle, and its stored form. It holds words, not places in a
// list, so editing a dictionary changes no game.
type Game struct {
	Answer  Word   `json:"answer"`
	Guesses []Word `json:"guesses,omitempty"`
	Hard    bool   `json:"hard,omitempty"`
}

// Accepter says which words may be guessed, as a Dictionary does.
type Accepter interface{ Accepts(Word) bool }

// Guess returns the game after w and leaves g intact. A refused guess returns g.
// The answer is accepted even if d no longer has it, so a game can always be won.
func (g Game) Guess(w Word, d Accepter) (Game, error) {
	return g.play(w, w == g.Answer || d.Accepts(w))
}

func (g Game) play(w Word, known bool) (Game, error) {
	switch {
	case g.Over():
		return g, ErrOver
	case slices.Contains(g.Guesses, w):
		return g, ErrRepeated
	case !known:
		return g, ErrUnknownWord
	}
	if g.Hard {
		if err := CheckHard(g.Rows(), w); err != nil {
			return g, err
		}
	}
	g.Guesses = slices.Concat(g.Guesses, []Word{w})
	return g, nil
}

// Rows returns the guesses so far, coloured.
func (g Game) Rows() []Row {
	rows := make([]Row, len(g.Guesses))
	for i, guess := range g.Guesses {
		rows[i] = Row{Guess: guess, Pattern: Score(guess, g.Answer)}
	}
	return rows
}

// Won reports whether the answer has been guessed.
func (g Game) Won() bool { return slices.Contains(g.Guesses, g.Answer) }

// Over reports whether the game is won or out of tries.
func (g Game) Over() bool { return g.Won() || len(g.Guesses) >= Tries }

// Keyboard returns the best mark that each guessed letter has earned.
// Any other letter reads as Unused.
func (g Game) Keyboard() map[rune]Mark {
	keys := map[rune]Mark{}
	for _, row := range g.Rows() {
		for i, l := range row.Guess {
			keys[l.Rune()] = max(keys[l.Rune()], row.Pattern[i])
		}
	}
	return keys
}

// Validate reports a stored game that play could not have produced. It consults
// no dictionary, since the lists may have changed since the game was played.
func (g Game) Validate() error {
	if !g.Answer.valid() {
		return errors.New("the answer is missing or damaged")
	}
	replay := Game{Answer: g.Answer, Hard: g.Hard}
	for i, guess := range g.Guesses {
		next, err := replay.play(guess, guess.valid())
		if err != nil {
			return fmt.Errorf("guess %d: %w", i+1, err)
		}
		replay = next
	}
	return nil
}
