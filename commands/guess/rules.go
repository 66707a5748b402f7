package guess

import (
	"context"
	"errors"
	"slices"
	"time"

	"parlor/commands"
	"parlor/commands/outage"
	"parlor/commands/table"
	"parlor/commands/view"
	"parlor/engines/domain"
	"parlor/engines/guess"
)

type state struct {
	guess.Game
	Latest []attempt `json:"latest,omitempty"`
}

type attempt struct {
	Seat   int `json:"seat"`
	Number int `json:"number"`
}

type (
	game = table.Game[state]
	step = table.Step[state]
)

// solver returns the seat that found the number, or -1.
func (s state) solver() int {
	if !s.Solved {
		return -1
	}
	return s.Latest[len(s.Latest)-1].Seat
}

type rules struct{}

func (rules) Check(g game) error {
	unseated := slices.ContainsFunc(g.State.Latest, func(a attempt) bool { return a.Seat < 0 || a.Seat >= len(g.Seats) })
	if unseated || g.State.Solved != (g.Ending == domain.PlayedOut) || g.State.Solved && len(g.State.Latest) == 0 {
		return errors.New("impossible guesses")
	}
	return g.State.Validate()
}

func (rules) IsPrivate(game) bool                      { return false }
func (rules) Deadline(_ game, now time.Time) time.Time { return now.Add(table.IdleLimit) }
func (rules) Expire(g game, report outage.Report) game {
	return g.Abandoned(g.State.Guesses > 0, report)
}

func (rules) Record(scope commands.Scope, g game) (*domain.Record, *domain.UsageKey) {
	if g.State.Guesses == 0 {
		return nil, nil
	}
	solver := g.State.solver()
	record := &domain.Record{Results: g.SharedResults(solver, 1)}
	if solver < 0 || !g.Ranked {
		return record, nil
	}
	return record, table.DailyQuota(scope, name, g.Seats[solver].Player)
}

// Describe implements table.Describer.
func (rules) Describe(v view.View, g game) string { return v.Say(span, g.State.Low, g.State.High) }

func (rules) Board(_ context.Context, _ view.View, g game) (view.Board, error) {
	b := board{Header: g.Header, clues: g.State.Clues, latest: g.State.Latest, solver: g.State.solver()}
	if g.Over() {
		b.revealed = g.State.Secret
	}
	return b, nil
}
