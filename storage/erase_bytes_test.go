package storage_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"testing"

	"parlor/engines/domain"
	"parlor/storage/storagetest"
)

// Rows only move between pages once there are many, and copies of them then stay behind.
func TestErasingFromManyPagesLeavesNoByteAndHarmsNoOther(t *testing.T) {
	location := storagetest.SQLite(t)
	store := storagetest.Open(t, location)
	const members, erased = 100, 50
	seat := func(i int) domain.Seat {
		return domain.Seat{Player: domain.UserID(1234567890123456789 + i*987654321987653), Name: fmt.Sprintf("member %03d", i)}
	}
	// Long states take overflow pages, which have no gap to clear.
	long := bytes.Repeat([]byte{10}, 9000)
	play := func(from, to int) error {
		chance := rand.New(rand.NewPCG(1, 2))
		for id := from; id < to; id++ {
			c := pair(domain.GameID(id), seat(chance.IntN(erased)), seat(erased+chance.IntN(members-erased)))
			if from > 1 {
				c.Game.Seats[0], c.Game.State = seat(members), long
			}
			c = finish(c.Game, today)
			c.Game.Revision, c.NewSeats = 1, 2
			if _, err := store.SaveChange(t.Context(), c); err != nil {
				return err
			}
		}
		return nil
	}
	must(t, play(1, 400))
	var names []string
	var ids []int64
	for i := range erased {
		_, err := store.ErasePlayer(t.Context(), seat(i).Player)
		must(t, err)
		names, ids = append(names, seat(i).Name), append(ids, int64(seat(i).Player))
	}
	must(t, play(400, 410))
	must(t, sideBySide(2, func(i int) error {
		if i == 0 {
			return play(410, 460)
		}
		return store.Purge(t.Context())
	})...)

	if traces := storagetest.Traces(t, location, names, ids...); traces != nil {
		t.Errorf("left %q", traces)
	}
	if faults := store.RowCounts(t, "integrity_check <> 'ok'", "pragma_integrity_check"); len(faults) > 0 {
		t.Errorf("the file is damaged: %v", faults)
	}
	for id := domain.GameID(400); id < 460; id++ {
		if g, err := store.FindGame(t.Context(), id); err != nil || !bytes.Equal(g.State, long) {
			t.Errorf("game %d has changed: %v", id, err)
		}
	}
}
