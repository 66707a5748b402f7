package rps

import (
	"parlor/commands/duel"
	"parlor/engines/domain"
	"parlor/engines/rps"
)

type match struct{}

func (match) Check(m rps.Match) error               { return m.Validate() }
func (match) Stage(m rps.Match) int                 { return len(m.Rounds) }
func (match) AwaitsMove(m rps.Match, seat int) bool { return !m.Thrown(seat) }

func (match) Rematch(m rps.Match) rps.Match { return rps.Match{Played: rps.Played{BestOf: m.BestOf}} }

func (match) Outcome(m rps.Match) domain.Outcome {
	if seat, over := m.Winner(); over {
		return duel.WonBy(seat)
	}
	return 0
}

func (match) Board(m rps.Match) duel.Board { return board{m.Played, [2]bool{m.Thrown(0), m.Thrown(1)}} }
