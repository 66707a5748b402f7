package review

import "parlor/engines/wordle"

// code is a pattern as a number in base 3, one digit a tile.
type code uint8

const solved code = 242 // five greens, and the greatest code

func encode(p wordle.Pattern) code {
	var c code
	for _, mark := range p {
		c = 3*c + code(mark-wordle.Absent)
	}
	return c
}

// shares holds what one letter adds to a code, by its places in the guess and
// in the answer. No other letter affects its tiles, so a code is the sum of the
// shares of the letters.
var shares = func() (table [placings][placings]code) {
	// spell puts an A at some places and a filler in the rest.
	spell := func(at places, filler wordle.Letter) (w wordle.Word) {
		for i := range w {
			w[i] = filler
			if at>>i&1 == 1 {
				w[i] = 'A'
			}
		}
		return w
	}
	for inGuess := range places(placings) {
		for inAnswer := range places(placings) {
			table[inGuess][inAnswer] = encode(wordle.Score(spell(inGuess, 'B'), spell(inAnswer, 'C')))
		}
	}
	return table
}()

// colour returns the code that each answer gives one guess. For many guesses, use a splitter.
func (a alphabet) colour(guess *candidate, answers []*candidate) []code {
	inGuess := make([]places, a.size)
	for _, sp := range &guess.spreads {
		inGuess[sp.letter()] |= sp.places()
	}
	share := func(sp spread) code { return shares[inGuess[sp.letter()]%placings][sp.places()] }
	codes := make([]code, len(answers))
	for i, answer := range answers {
		at := &answer.spreads
		codes[i] = share(at[0]) + share(at[1]) + share(at[2]) + share(at[3]) + share(at[4])
	}
	return codes
}
