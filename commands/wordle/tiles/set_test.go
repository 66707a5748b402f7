package tiles

import (
	"strconv"
	"sync"
	"testing"
)

func everyID() map[string]string {
	ids := map[string]string{"party": "7"}
	for i, tile := range All() {
		ids[tile.Name()] = strconv.Itoa(1000 + i)
	}
	return ids
}

func TestSetHoldsEveryTileOrNone(t *testing.T) {
	var set Set
	if set.Markup() != nil {
		t.Error("the zero set has markup")
	}
	ids := everyID()
	if !set.Install(ids) {
		t.Fatal("a complete map was refused")
	}
	markup := set.Markup()

	delete(ids, Tile{State: Blank}.Name())
	if set.Install(ids) || set.Markup() != nil {
		t.Error("an incomplete map did not empty the set")
	}
	if got, want := markup[Tile{'B', Unused}], "<:k_b:1001>"; got != want || len(markup) != len(All()) {
		t.Errorf("markup has %d tiles and B is %q, want %d and %q", len(markup), got, len(All()), want)
	}
}

func TestSetIsNeverSeenHalfInstalled(t *testing.T) {
	var set Set
	var group sync.WaitGroup
	for _, ids := range []map[string]string{everyID(), nil, everyID()} {
		group.Go(func() {
			for range 20 {
				set.Install(ids)
				if n := len(set.Markup()); n != 0 && n != len(All()) {
					t.Errorf("saw %d tiles", n)
				}
			}
		})
	}
	group.Wait()
}
