package storage_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"parlor/engines/domain"
	"parlor/storage"
	"parlor/storage/storagetest"
)

func newGame(id domain.GameID, player domain.UserID) domain.Change {
	return domain.Change{
		Game: domain.StoredGame{State: []byte("{}"), Header: domain.Header{
			ID: id, Kind: "test", Server: 1, Channel: 1, Revision: 1, Deadline: time.UnixMilli(1),
			Seats: []domain.Seat{{Player: player, Name: "Robert'); DROP TABLE seats;--"}},
		}},
		NewSeats: 1, ActiveKeys: []domain.ActiveKey{{Name: fmt.Sprint(player), Player: player}},
	}
}

func sideBySide(count int, work func(i int) error) []error {
	errs := make([]error, count)
	var working sync.WaitGroup
	for i := range count {
		working.Go(func() { errs[i] = work(i) })
	}
	working.Wait()
	return errs
}

func TestProcessesThatStartTogetherMigrateOnce(t *testing.T) {
	location := storagetest.Location(t)
	stores := make([]*storage.Store, 6)
	err := errors.Join(sideBySide(len(stores), func(i int) (err error) {
		stores[i], err = storage.Open(t.Context(), location)
		return err
	})...)
	if err != nil {
		t.Fatal(err)
	}
	change := newGame(1, 1)
	change.Once = []domain.UsageKey{{Name: "once", Expires: time.Now().Add(time.Hour)}}
	if _, err := stores[0].SaveChange(t.Context(), change); err != nil {
		t.Fatal(err)
	}
	for _, store := range stores {
		if made, err := store.IsKeyUsed(t.Context(), "once"); !made || err != nil || store.Close() != nil {
			t.Errorf("the processes do not share a hash key: %v", err)
		}
	}
}

func TestOneOfManyMovesOnTheSameRevisionIsStored(t *testing.T) {
	store := storagetest.Open(t, storagetest.Location(t))
	created := newGame(1, 1)
	if _, err := store.SaveChange(t.Context(), created); err != nil {
		t.Fatal(err)
	}
	errs := sideBySide(20, func(i int) error {
		moved := created.Game
		moved.Revision, moved.State = 2, fmt.Append(nil, i)
		_, err := store.SaveChange(t.Context(), domain.Change{Game: moved})
		return err
	})
	stored, err := store.FindGame(t.Context(), 1)
	if err != nil || stored.Seats[0] != created.Game.Seats[0] {
		t.Fatalf("got %+v, %v", stored, err)
	}
	for i, err := range errs {
		if won := string(stored.State) == fmt.Sprint(i); won != (err == nil) || !won && !errors.Is(err, domain.ErrConflict) {
			t.Errorf("move %d: %v, and %s is stored", i, err, stored.State)
		}
	}
}

func TestAWriteThatFailsLeavesNothingAndFailsNoOther(t *testing.T) {
	store := storagetest.Open(t, storagetest.Location(t))
	errs := sideBySide(60, func(i int) error {
		c := newGame(domain.GameID(i+1), domain.UserID(i+1))
		switch i % 3 {
		case 1:
			c.ActiveKeys = append(c.ActiveKeys, c.ActiveKeys[0])
		case 2:
			twice := domain.Result{Seat: c.Game.Seats[0], Outcome: domain.Won}
			c.Game.Ending, c.Record = domain.PlayedOut, &domain.Record{League: 1, Results: []domain.Result{twice, twice}}
		}
		_, err := store.SaveChange(t.Context(), c)
		return err
	})
	for i, err := range errs {
		_, missing := store.FindGame(t.Context(), domain.GameID(i+1))
		stats, _ := store.FindStats(t.Context(), 1, domain.UserID(i+1), "test")
		if good := i%3 == 0; good != (err == nil) || good != (missing == nil) || stats.Played() != 0 {
			t.Errorf("write %d: %v; reading it back: %v, %+v", i, err, missing, stats)
		}
	}
}

func TestAWriteThatComesTooLateIsNotMade(t *testing.T) {
	store := storagetest.Open(t, storagetest.Location(t))
	late, cancel := context.WithCancel(t.Context())
	cancel()
	for id := range domain.GameID(20) {
		_, err := store.SaveChange(late, newGame(id, 1))
		if _, missing := store.FindGame(t.Context(), id); !errors.Is(err, domain.ErrUnavailable) || store.Check(t.Context()) != nil || missing == nil {
			t.Fatalf("got %v, then %v", err, missing)
		}
	}
}

func TestLease(t *testing.T) {
	store := storagetest.Open(t, storagetest.Location(t))
	for _, step := range []struct {
		owner  string
		length time.Duration
		waits  bool
	}{{"a", time.Hour, false}, {"b", time.Hour, true}, {"a", -time.Second, false}, {"b", time.Hour, false}, {"a", time.Hour, true}} {
		if wait, err := store.TakeLease(t.Context(), "turn", step.owner, step.length); err != nil || (wait > 59*time.Minute) != step.waits {
			t.Errorf("%+v: wait %s, %v", step, wait, err)
		}
	}
}

func TestAnyPathIsTheFileThatItNames(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new folder", "à#%41.db")
	storagetest.Open(t, path)
	if info, err := os.Stat(path); err != nil || info.Size() == 0 {
		t.Errorf("got %v, %v", info, err)
	}
}

func TestALeaseFromAWrongClockBlocksNobody(t *testing.T) {
	store := storagetest.Open(t, storagetest.Location(t))
	const threeYears = 3 * 365 * 24 * time.Hour
	_, err := store.TakeLease(t.Context(), "turn", "a", threeYears+time.Minute)
	wait, again := store.TakeLease(t.Context(), "turn", "b", time.Minute)
	if err := errors.Join(err, again); err != nil || wait != 0 {
		t.Errorf("wait %s, %v", wait, err)
	}
}
