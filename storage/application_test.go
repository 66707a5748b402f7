package storage_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"parlor/storage"
	"parlor/storage/storagetest"
)

func wantOwner(t *testing.T, location string, owner, other int64) {
	t.Helper()
	store := storagetest.Open(t, location)
	if err := store.BindApplication(t.Context(), other); !errors.Is(err, storage.ErrOtherApplication) ||
		!strings.Contains(err.Error(), fmt.Sprintf(`"parlor adopt %d"`, other)) {
		t.Errorf("application %d got %v, want a refusal that says how to move over", other, err)
	}
	if err := store.BindApplication(t.Context(), owner); err != nil {
		t.Error(err)
	}
}

func mustAdopt(t *testing.T, location string, id int64) {
	t.Helper()
	if err := storage.Adopt(t.Context(), location, id); err != nil {
		t.Fatal(err)
	}
}

func TestADatabaseKeepsItsApplicationUntilAnotherAdoptsIt(t *testing.T) {
	location, copied := storagetest.Location(t), storagetest.Location(t)
	store := storagetest.Open(t, location)
	errs := sideBySide(2, func(i int) error { return store.BindApplication(t.Context(), int64(i+1)) })
	if (errs[0] == nil) == (errs[1] == nil) {
		t.Fatalf("two applications that started together got %v", errs)
	}
	mustAdopt(t, location, 3)
	mustCopy(t, location, copied)
	for _, place := range []string{location, copied, mustBackUp(t, location)} {
		wantOwner(t, place, 3, 1)
	}
}

func TestTheFirstReleasesDatabaseRefusesAnApplicationYoungerThanItsGames(t *testing.T) {
	const discordEpoch, older = 1420070400000, 900000000000000001
	younger := (storagetest.FirstReleaseStopped.UnixMilli() - discordEpoch) << 22
	location := storagetest.FirstRelease(t, storagetest.Location(t))
	wantOwner(t, location, older, younger)
	wantOwner(t, location, older, older+1)

	unrecorded := storagetest.FirstRelease(t, storagetest.Location(t))
	mustAdopt(t, unrecorded, younger)
	wantOwner(t, unrecorded, younger, older)
}

func TestGamesInTheTerminalRefuseNoApplication(t *testing.T) {
	store := storagetest.Open(t, storagetest.Location(t))
	played := newGame(1<<60, 1)
	played.Game.Server = 1 << 22
	_, err := store.SaveChange(t.Context(), played)
	if err := errors.Join(err, store.BindApplication(t.Context(), 1<<61)); err != nil {
		t.Error(err)
	}
}
