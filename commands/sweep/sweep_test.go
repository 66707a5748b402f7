package sweep

import (
	"context"
	"log/slog"
	"slices"
	"sync"
	"testing"
	"time"

	"parlor/commands"
	"parlor/commands/outage"
	"parlor/commands/table"
	"parlor/engines/domain"
)

// dueGames is a store of due games, and the table of those of kind "toy".
type dueGames struct {
	Table
	due []domain.DueGame

	mu                sync.Mutex
	expired, setAside []domain.GameID
}

const damaged, panicking domain.GameID = -1, -2

func (*dueGames) Kind() string { return "toy" }

func (d *dueGames) ListDueGames(_ context.Context, _ domain.Shards, now time.Time, _ domain.DueGame, _ int) ([]domain.DueGame, error) {
	return slices.DeleteFunc(slices.Clone(d.due), func(g domain.DueGame) bool { return g.Due.After(now) }), nil
}

func (d *dueGames) SetAside(_ context.Context, id domain.GameID, _ time.Time) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.setAside = append(d.setAside, id)
	return nil
}

func (d *dueGames) Expire(_ context.Context, g domain.DueGame, _ time.Time) error {
	switch g.ID {
	case damaged:
		return table.ErrDamaged
	case panicking:
		panic("a bug")
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	d.expired = append(d.expired, g.ID)
	return nil
}

func (d *dueGames) sweep(ctx context.Context, now time.Time, uptime commands.Uptime) error {
	outages := outage.NewTracker(now, func() time.Time { return now }, func() commands.Uptime { return uptime })
	s := Sweeper{Store: d, Tables: []Table{d}, Outages: outages, Log: slog.New(slog.DiscardHandler)}
	return s.Expire(ctx, now)
}

func TestOnlyConfirmedDeadlinesExpire(t *testing.T) {
	now := time.Unix(1000, 0)
	d := dueGames{due: []domain.DueGame{{ID: 1, Kind: "toy", Due: now.Add(-time.Minute)}, {ID: 2, Kind: "toy", Due: now}}}
	err := d.sweep(t.Context(), now, commands.Uptime{Until: time.Second})
	if err != nil || !slices.Equal(d.expired, []domain.GameID{1}) {
		t.Errorf("expired %v, with error %v", d.expired, err)
	}
}

func TestABadGameHoldsUpNoOther(t *testing.T) {
	d := dueGames{due: []domain.DueGame{
		{ID: panicking, Kind: "toy"}, {ID: damaged, Kind: "toy"}, {ID: 1, Kind: "unknown"}, {ID: 2, Kind: "toy"},
	}}
	if d.sweep(t.Context(), time.Unix(1000, 0), commands.Uptime{}) == nil {
		t.Error("the panic was not reported")
	}
	slices.Sort(d.setAside)
	if !slices.Equal(d.expired, []domain.GameID{2}) || !slices.Equal(d.setAside, []domain.GameID{damaged, 1}) {
		t.Errorf("expired %v and set aside %v", d.expired, d.setAside)
	}
}
