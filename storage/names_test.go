package storage_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"parlor/engines/domain"
	"parlor/engines/league"
	"parlor/storage"
	"parlor/storage/storagetest"
)

func TestTheNewestNameHoldsEverywhereInItsServer(t *testing.T) {
	old, newest, rival := domain.Seat{Player: 1, Name: "old"}, domain.Seat{Player: 1, Name: "newest"}, domain.Seat{Player: 2}
	for how, bring := range map[string]func(playing domain.StoredGame) domain.Change{
		"a new game": func(domain.StoredGame) domain.Change { return pair(9, newest) },
		"a move": func(g domain.StoredGame) domain.Change {
			g.Revision, g.Seats = 2, []domain.Seat{newest, rival}
			return domain.Change{Game: g, Renamed: []int{0}}
		},
	} {
		t.Run(how, func(t *testing.T) {
			store := storagetest.Open(t, storagetest.Location(t))
			save(t, store, finish(save(t, store, pair(1, old, rival)), today))
			waiting := save(t, store, pair(2, old, rival))
			elsewhere := pair(3, old, rival)
			elsewhere.Game.Server = 2
			save(t, store, elsewhere)
			save(t, store, bring(save(t, store, pair(4, old, rival))))

			// A game ends without the player, from a copy with the old name.
			if _, err := store.SaveChange(t.Context(), finish(waiting, today)); !errors.Is(err, domain.ErrConflict) {
				t.Fatalf("the old copy was taken: %v", err)
			}
			waiting, err := store.FindGame(t.Context(), waiting.ID)
			must(t, err)
			save(t, store, finish(waiting, today))

			row, err := store.FindStanding(t.Context(), league.Leaderboard{League: 1, Kind: "test", Span: today.Week()}, 1)
			if err != nil || row.Name != newest.Name || !slices.Contains(waiting.Seats, newest) {
				t.Errorf("the ranking has %q and the board %v: %v", row.Name, waiting.Seats, err)
			}
			if got := fmt.Sprint(store.RowCounts(t, "name = 'old'", "seats"), store.RowCounts(t, "name = 'old' AND game = 3", "seats")); got != "map[seats:1] map[seats:1]" {
				t.Errorf("the old name should stay in the other server alone: %s", got)
			}
		})
	}
}

// renamedAfterManyGames returns a store in which player 1 has just gone from "old" to "newest".
func renamedAfterManyGames(t *testing.T) *storage.Store {
	store := storagetest.Open(t, storagetest.Location(t))
	old, rival := domain.Seat{Player: 1, Name: "old"}, domain.Seat{Player: 2}
	// More games than a rename and one batch after it rewrite. The first is in another server.
	must(t, sideBySide(320, func(i int) error {
		change := pair(domain.GameID(i+1), old, rival)
		change.Game.Server, change.Game.Ending, change.ActiveKeys = domain.ServerID(2-min(i, 1)), domain.PlayedOut, nil
		_, err := store.SaveChange(t.Context(), change)
		return err
	})...)
	save(t, store, pair(400, domain.Seat{Player: 1, Name: "newest"}, rival))
	return store
}

func TestAnErasureTakesARenameThatIsUnderWay(t *testing.T) {
	store := renamedAfterManyGames(t)
	_, err := store.ErasePlayer(t.Context(), 1)
	if left := store.RowCounts(t, "TRUE", "renames"); err != nil || len(left) > 0 {
		t.Errorf("left %v: %v", left, err)
	}
}

func TestANewNameReachesOlderGamesInTheBackground(t *testing.T) {
	store := renamedAfterManyGames(t)
	if got := store.RowCounts(t, "name = 'newest'", "seats")["seats"]; got != 101 {
		t.Errorf("the move itself renamed %d seats", got)
	}
	must(t, store.FinishRenames(t.Context()))
	if got := fmt.Sprint(store.RowCounts(t, "name = 'old'", "seats"), store.RowCounts(t, "TRUE", "renames")); got != "map[seats:1] map[]" {
		t.Errorf("left: %s", got)
	}
}
