package review

// cost is how badly play goes, added up over the possible answers: the games
// lost, then the guesses made. One loss outweighs any number of guesses.
type cost int64

const (
	oneGuess cost = 1
	oneLoss  cost = 1 << 40

	// rareWord is charged when choosing a guess from off the answer list, so
	// that one is advised to save a game but never just to save guesses.
	rareWord cost = 1 << 30

	unbounded cost = 1 << 62
)

func (c cost) lost() int    { return int(c / oneLoss) }
func (c cost) guesses() int { return int(c % oneLoss) }

// floor is the least that finding one of some words can cost: the first guess
// is one of them and tells the others apart.
func floor(words, tries int) cost {
	n := cost(words)
	switch {
	case words == 0 || tries == 0:
		return n * oneLoss
	case tries == 1:
		return n*oneGuess + (n-1)*oneLoss
	default:
		return (2*n - 1) * oneGuess
	}
}

// obvious reports whether guessing any of the words costs just the floor.
func obvious(words, tries int) bool { return words <= 2 || tries <= 1 }
