// Package sweep finds the stored games whose deadline has come, and hands each to its table.
package sweep

import (
	"context"
	"errors"
	"log/slog"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"parlor/commands"
	"parlor/commands/outage"
	"parlor/commands/table"
	"parlor/engines/domain"
)

const (
	batch = 500
	// workers run side by side, so that they share commits without crowding out moves.
	workers = 8
)

// Table is a table.Table, whatever its game.
type Table interface {
	Kind() string
	Expire(ctx context.Context, g domain.DueGame, now time.Time) error
	Remind(ctx context.Context, g domain.DueGame) error
	Evict(now time.Time)
}

// Store is what a Sweeper reads and writes.
type Store interface {
	ListDueGames(ctx context.Context, shards domain.Shards, now time.Time, after domain.DueGame, most int) ([]domain.DueGame, error)
	SetAside(ctx context.Context, id domain.GameID, until time.Time) error
}

// Sweeper looks after the games of its shards' servers.
type Sweeper struct {
	Store   Store
	Shards  domain.Shards
	Tables  []Table
	Outages *outage.Tracker
	Log     *slog.Logger
}

// Expire ends the games whose deadline is confirmed to have passed.
func (s *Sweeper) Expire(ctx context.Context, now time.Time) error {
	confirmed := s.Outages.ConfirmedUntil(now)
	return s.eachDue(ctx, confirmed, func(t Table, g domain.DueGame) error { return t.Expire(ctx, g, confirmed) })
}

// Remind pings the players who are keeping another waiting.
func (s *Sweeper) Remind(ctx context.Context, now time.Time) error {
	return s.eachDue(ctx, now, func(t Table, g domain.DueGame) error { return t.Remind(ctx, g) })
}

// Evict frees the memory of games that another process ended, or that a deletion removed.
func (s *Sweeper) Evict(now time.Time) {
	for _, t := range s.Tables {
		t.Evict(now)
	}
}

// eachDue visits each due game once. One that fails holds up no other, unless the database is down.
func (s *Sweeper) eachDue(ctx context.Context, now time.Time, visit func(Table, domain.DueGame) error) (failure error) {
	var after domain.DueGame
	for {
		due, err := s.Store.ListDueGames(ctx, s.Shards, now, after, batch)
		if err != nil {
			return err
		}
		var group errgroup.Group
		group.SetLimit(workers)
		for _, g := range due {
			group.Go(func() error { return s.visitOne(ctx, g, now, visit) })
		}
		failure = errors.Join(failure, group.Wait())
		if len(due) < batch || errors.Is(failure, domain.ErrUnavailable) {
			return failure
		}
		after = due[len(due)-1]
	}
}

func (s *Sweeper) visitOne(ctx context.Context, g domain.DueGame, now time.Time, visit func(Table, domain.DueGame) error) error {
	at := slices.IndexFunc(s.Tables, func(t Table) bool { return t.Kind() == g.Kind })
	if at < 0 {
		s.Log.Warn("a stored game is of no known kind, and is set aside", "game", g.ID)
		return s.Store.SetAside(ctx, g.ID, now.Add(table.SetAsideFor))
	}
	switch err := commands.Recover(func() error { return visit(s.Tables[at], g) }); {
	case errors.Is(err, table.ErrDamaged):
		return s.Store.SetAside(ctx, g.ID, now.Add(table.SetAsideFor))
	case errors.Is(err, table.ErrGone):
		return nil
	default:
		return err
	}
}
