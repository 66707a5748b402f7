package storage_test

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"parlor/engines/domain"
	"parlor/storage"
	"parlor/storage/storagetest"
)

func saveOpenGame(t testing.TB, store *storage.Store, id domain.GameID) {
	t.Helper()
	deadline := time.Now().Add(time.Hour)
	_, err := store.SaveChange(t.Context(), domain.Change{
		Game: domain.StoredGame{State: []byte(`{"turn":1}`), Header: domain.Header{
			ID: id, Kind: "ttt", Server: 7, Channel: 8, Revision: 1, Deadline: deadline,
			Seats: []domain.Seat{{Player: 9, Name: "Núria"}},
		}},
		NewSeats: 1,
		Once:     []domain.UsageKey{{Name: time.Duration(id).String(), Expires: deadline}},
	})
	if err != nil {
		t.Error(err)
	}
}

func TestBackupOfABusyDatabaseRestores(t *testing.T) {
	location, file := storagetest.Location(t), filepath.Join(t.TempDir(), "new folder", "monday #1?.db")
	store := storagetest.Open(t, location)
	saveOpenGame(t, store, 1)

	done := make(chan error)
	go func() { done <- storage.Backup(t.Context(), location, file) }()
	for id, running := domain.GameID(2), true; running; id++ {
		select {
		case err := <-done:
			running = false
			if err != nil {
				t.Fatal(err)
			}
		default:
			saveOpenGame(t, store, id)
		}
	}
	if beside, _ := os.ReadDir(filepath.Dir(file)); len(beside) != 1 {
		t.Errorf("the folder holds %v, want the backup alone", beside)
	}
	if info, err := os.Stat(file); err != nil || runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
		t.Fatalf("got %v, %v; want a file for its owner only", info, err)
	}

	restored := storagetest.Open(t, file)
	games, err := restored.CountOpenGames(t.Context(), domain.Shards{})
	if err != nil || games == 0 {
		t.Fatalf("restored %d games, %v", games, err)
	}
	// The newest game is whole, and its usage key is found under the same hash key.
	want, _ := store.FindGame(t.Context(), domain.GameID(games))
	got, err := restored.FindGame(t.Context(), domain.GameID(games))
	if diff := cmp.Diff(want, got); err != nil || diff != "" {
		t.Error(err, diff)
	}
	if used, err := restored.IsKeyUsed(t.Context(), time.Duration(games).String()); !used {
		t.Errorf("the usage key was lost: %v", err)
	}
}

func TestBackupNeverOverwrites(t *testing.T) {
	source, file := everyTableFilled(t, 1), storagetest.SQLite(t)
	if err := os.WriteFile(file, []byte("precious"), 0o600); err != nil {
		t.Fatal(err)
	}
	err := storage.Backup(t.Context(), source, file)
	if kept, _ := os.ReadFile(file); err == nil || string(kept) != "precious" {
		t.Errorf("got %v, and the file holds %q", err, kept)
	}
}

func TestBackupOfNothingCreatesNothing(t *testing.T) {
	folder := t.TempDir()
	err := storage.Backup(t.Context(), filepath.Join(folder, "parlor.db"), filepath.Join(folder, "backup.db"))
	if made, _ := os.ReadDir(folder); err == nil || len(made) > 0 {
		t.Errorf("got %v, and made %v", err, made)
	}
}

func TestBackupDoesNotMigrate(t *testing.T) {
	source, file := everyTableFilled(t, 1), storagetest.SQLite(t)
	bareExec(t, bareSQLite(t, source), `UPDATE parlor SET value = '0' WHERE name = 'version'`)
	before := everyRow(t, source)
	if err := storage.Backup(t.Context(), source, file); err != nil {
		t.Fatal(err)
	}
	for _, path := range []string{source, file} {
		if diff := cmp.Diff(before, everyRow(t, path)); diff != "" {
			t.Error(diff)
		}
	}
}
