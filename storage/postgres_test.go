package storage_test

import (
	"errors"
	"fmt"
	"testing"
	"time"

	"parlor/engines/domain"
	"parlor/storage/storagetest"
)

func TestWritesShareRoundTripsAndARefusedOneFailsAlone(t *testing.T) {
	proxy := storagetest.StartProxy(t, storagetest.Postgres(t), 20*time.Millisecond)
	store := storagetest.Open(t, proxy.Location)
	const writes = 200
	before := proxy.RoundTrips()
	errs := sideBySide(writes, func(i int) error {
		// Every other one is a move in a game that does not exist.
		change := newGame(domain.GameID(i+1), domain.UserID(i+1))
		change.Game.Revision += int64(i % 2)
		change.Once = []domain.UsageKey{{Name: fmt.Sprint(i), Expires: time.Now()}}
		_, err := store.SaveChange(t.Context(), change)
		return err
	})
	if took := proxy.RoundTrips() - before; took > writes/2 {
		t.Errorf("%d writes took %d round trips", writes, took)
	}
	for i, err := range errs {
		if want := []error{nil, domain.ErrConflict}[i%2]; !errors.Is(err, want) {
			t.Errorf("write %d: got %v, want %v", i, err, want)
		}
	}
	if got := store.RowCounts(t, "TRUE", "games", "claims"); got["games"] != writes/2 || got["claims"] != writes/2 {
		t.Errorf("stored %v", got)
	}
}

func TestAConnectionThatWasClosedWhileIdleCostsNoRequest(t *testing.T) {
	t.Parallel()
	proxy := storagetest.StartProxy(t, storagetest.Postgres(t), 0)
	store := storagetest.Open(t, proxy.Location)
	time.Sleep(1200 * time.Millisecond)
	proxy.Cut()
	proxy.Restore()
	time.Sleep(1200 * time.Millisecond)
	must(t, store.Check(t.Context()))
}
