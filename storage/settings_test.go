package storage_test

import (
	"errors"
	"maps"
	"testing"

	"parlor/engines/domain"
	"parlor/storage"
	"parlor/storage/storagetest"
)

func wantSettings(t *testing.T, store *storage.Store, player domain.UserID, want domain.Settings) {
	t.Helper()
	got, server, err := store.FindPreferences(t.Context(), player, 1)
	if err != nil || !maps.Equal(got, want) || (got == nil) != (want == nil) || server.Language() != domain.DefaultLanguage {
		t.Errorf("player %d has %#v in %+v, %v; want %#v", player, got, server, err, want)
	}
}

func TestSettingsChangeByNameAndGoWithTheirPlayer(t *testing.T) {
	store := storagetest.Open(t, storagetest.Location(t))
	must(t, store.ChangeSettings(t.Context(), 1, domain.Settings{"kept": "1", "changed": "2", "cleared": "3"}),
		store.ChangeSettings(t.Context(), 1, domain.Settings{"changed": "'; --", "cleared": ""}),
		store.ChangeSettings(t.Context(), 2, domain.Settings{"kept": "4"}))
	wantSettings(t, store, 1, domain.Settings{"kept": "1", "changed": "'; --"})

	_, err := store.ErasePlayer(t.Context(), 1)
	must(t, err)
	wantSettings(t, store, 1, nil)
	wantSettings(t, store, 2, domain.Settings{"kept": "4"})
}

func TestAMovesSettingsAreSavedOnlyWithTheMove(t *testing.T) {
	store := storagetest.Open(t, storagetest.Location(t))
	created := newGame(1, 1)
	_, err := store.SaveChange(t.Context(), created)
	must(t, err)

	move := domain.Change{Game: created.Game, Player: 1, Settings: domain.Settings{"hard": "true"}}
	move.Game.Revision = 2
	_, err = store.SaveChange(t.Context(), move)
	must(t, err)
	move.Settings = domain.Settings{"hard": ""}
	if _, err := store.SaveChange(t.Context(), move); !errors.Is(err, domain.ErrConflict) {
		t.Errorf("the same revision again: %v", err)
	}
	wantSettings(t, store, 1, domain.Settings{"hard": "true"})
}
