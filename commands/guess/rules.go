package guess

import (
	"errors"
	"slices"
	"time"

	"parlor/commands/table"
	"parlor/engines/domain"
)

type rules struct{}

func (rules) Check(g *game) error {
	unseated := slices.ContainsFunc(g.State.Latest, func(a attempt) bool { return a.Seat < 0 || a.Seat >= len(g.Seats) })
	if unseated || g.State.Solved != (g.Ending == domain.PlayedOut) || g.State.Solved && len(g.State.Latest) == 0 {
		return errors.New("impossible guesses")
	}
	return g.State.Validate()
}

func (rules) Private(*game) bool                        { return false }
func (rules) Deadline(_ *game, now time.Time) time.Time { return now.Add(table.IdleLimit) }
func (rules) Expire(g *game, e table.Expiry)            { table.Abandon(&g.Header, g.State.Guesses > 0, e) }

func (rules) Record(t *turn) *domain.Record {
	if t.State.Guesses == 0 {
		return nil
	}
	return &domain.Record{Results: table.SharedResults(&t.Header, t.State.solver(), 1)}
}

// solver returns the seat that found the number, or -1.
func (s state) solver() int {
	if !s.Solved {
		return -1
	}
	return s.Latest[len(s.Latest)-1].Seat
}
