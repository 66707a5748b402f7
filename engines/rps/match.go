package rps

import (
	"errors"
	"slices"
)

// A match is the best of an odd number of rounds.
const (
	DefaultRounds = 3
	MostRounds    = 99
)

// Why a match or a throw is refused.
var (
	ErrRounds        = errors.New("rounds must be odd")
	ErrOver          = errors.New("the match is over")
	ErrAlreadyThrown = errors.New("already thrown in this round")
)

// Round is the two players' throws.
type Round [2]Throw

// Winner returns the player who won the round, or false for a tie.
func (r Round) Winner() (player int, decided bool) {
	if r[1].Beats(r[0]) {
		return 1, true
	}
	return 0, r[0].Beats(r[1])
}

// Played is what everyone may see of a match.
type Played struct {
	BestOf int `json:"best_of"`
	// Rounds are those in which both have thrown, ties too.
	Rounds []Round `json:"rounds,omitempty"`
}

// Score returns the rounds that each player has won.
func (p Played) Score() (won [2]int) {
	for _, round := range p.Rounds {
		if player, decided := round.Winner(); decided {
			won[player]++
		}
	}
	return won
}

// Winner returns the player who has won the match, or false while it goes on.
func (p Played) Winner() (player int, over bool) {
	score := p.Score()
	if score[1] > p.BestOf/2 {
		return 1, true
	}
	return 0, score[0] > p.BestOf/2
}

// Match is a match between players 0 and 1.
type Match struct {
	Played
	// Hidden is the round under way.
	Hidden Round `json:"hidden,omitzero"`
}

// New returns a match of the given length.
func New(bestOf int) (Match, error) {
	if bestOf < 1 || bestOf > MostRounds || bestOf%2 == 0 {
		return Match{}, ErrRounds
	}
	return Match{Played: Played{BestOf: bestOf}}, nil
}

// Thrown reports whether a player has thrown in the round under way.
func (m Match) Thrown(player int) bool { return m.Hidden[player] != 0 }

// Play returns the match after a throw.
func (m Match) Play(player int, throw Throw) (Match, error) {
	switch _, over := m.Winner(); {
	case over:
		return m, ErrOver
	case !throw.valid():
		return m, ErrNoSuchThrow
	case m.Thrown(player):
		return m, ErrAlreadyThrown
	}
	m.Hidden[player] = throw
	if m.Thrown(1 - player) {
		m.Rounds, m.Hidden = append(slices.Clip(m.Rounds), m.Hidden), Round{}
	}
	return m, nil
}

// Validate returns an error for a match that play could not have produced.
func (m Match) Validate() error {
	if _, err := New(m.BestOf); err != nil {
		return err
	}
	broken := slices.ContainsFunc(m.Rounds, func(r Round) bool { return !r[0].valid() || !r[1].valid() })
	if broken || max(m.Hidden[0], m.Hidden[1]) > Scissors || m.Thrown(0) && m.Thrown(1) {
		return ErrNoSuchThrow
	}
	return nil
}
