package storage_test

import (
	"slices"
	"testing"
	"time"

	"parlor/engines/domain"
	"parlor/storage/storagetest"
)

func TestSimultaneousChallengesAreEachCounted(t *testing.T) {
	store := storagetest.Open(t, storagetest.Location(t))
	for round := range 10 {
		challenge := &domain.Challenge{Server: 1, From: 1, To: domain.UserID(round + 2), Made: time.Now()}
		counts := make([]int, 8)
		must(t, sideBySide(len(counts), func(i int) error {
			// Each is in another server's row, so that nothing else has them take turns.
			change := newGame(domain.GameID(10*round+i+1), domain.UserID(10*round+i+1))
			change.Game.Server, change.Challenge = domain.ServerID(i+1), challenge
			saved, err := store.SaveChange(t.Context(), change)
			counts[i] = saved.Unaccepted
			return err
		})...)
		if slices.Sort(counts); !slices.Equal(counts, []int{1, 2, 3, 4, 5, 6, 7, 8}) {
			t.Fatalf("counted %v", counts)
		}
	}
}
