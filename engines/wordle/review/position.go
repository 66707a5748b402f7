package review

import (
	"slices"

	"parlor/engines/wordle"
)

// position is what a player knows before a guess. It does not hold the answer,
// so advice cannot lean on hindsight.
type position struct {
	solver *solver
	rows   []wordle.Row
	left   []*candidate // the answers that fit every row
	hard   bool
	key    key
}

// start returns the position before the first guess.
func (s *solver) start(hard bool) position {
	return position{solver: s, left: s.answers, hard: hard, key: s.key.with(mode(hard))}
}

func mode(hard bool) string {
	if hard {
		return "hard"
	}
	return "normal"
}

// play returns the position once row is played, and how its guess split the words. It leaves p intact.
func (p position) play(row wordle.Row) (next position, sizes groups) {
	codes, outcome := p.solver.colour(p.solver.candidate(row.Guess), p.left), encode(row.Pattern)
	sizes, next = count(codes), p
	next.rows = slices.Concat(p.rows, []wordle.Row{row})
	next.key = p.key.with(row.Pattern.String(), row.Guess)
	next.left = make([]*candidate, 0, sizes[outcome])
	for i, c := range codes {
		if c == outcome {
			next.left = append(next.left, p.left[i])
		}
	}
	return next, sizes
}

// after is play for the position alone.
func (p position) after(row wordle.Row) position {
	next, _ := p.play(row)
	return next
}

// fits reports whether w could be the answer, going by the colours alone.
func (p position) fits(w wordle.Word) bool {
	return !slices.ContainsFunc(p.rows, func(row wordle.Row) bool { return wordle.Score(row.Guess, w) != row.Pattern })
}

// tries is how many guesses may still be made.
func (p position) tries() int { return wordle.Tries - len(p.rows) }
