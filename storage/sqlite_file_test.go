//go:build unix

package storage_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"parlor/engines/domain"
	"parlor/storage"
	"parlor/storage/storagetest"
)

func wantGames(t *testing.T, path string, want int) {
	t.Helper()
	if got, err := storagetest.Open(t, path).CountOpenGames(t.Context(), domain.Shards{}); err != nil || got != want {
		t.Errorf("%s has %d games, want %d: %v", filepath.Base(path), got, want, err)
	}
}

func TestAFileThatGoesAwayTakesNoMoreWrites(t *testing.T) {
	for name, c := range map[string]struct {
		upset func(path, backup string) error
		// after is how many games a restart finds: the backup has one, and the file two.
		after int
	}{
		"removed":           {func(path, _ string) error { return os.Remove(path) }, 0},
		"its folder":        {func(path, _ string) error { return os.RemoveAll(filepath.Dir(path)) }, 0},
		"replaced":          {func(path, backup string) error { return os.Rename(backup, path) }, 1},
		"its log removed":   {func(path, _ string) error { return os.Remove(path + "-wal") }, 2},
		"its index removed": {func(path, _ string) error { return os.Remove(path + "-shm") }, 2},
	} {
		t.Run(name, func(t *testing.T) {
			path := storagetest.SQLite(t)
			store := storagetest.Open(t, path)
			saveOpenGame(t, store, 1)
			backup := mustBackUp(t, path)
			saveOpenGame(t, store, 2)
			if err := c.upset(path, backup); err != nil {
				t.Fatal(err)
			}
			// The second write is on a new connection.
			for range 2 {
				if _, err := store.SaveChange(t.Context(), newGame(3, 1)); !errors.Is(err, domain.ErrUnavailable) || !strings.Contains(err.Error(), "removed or replaced") {
					t.Errorf("got %v", err)
				}
			}
			if store.Close() == nil {
				t.Error("closing said nothing")
			}
			wantGames(t, path, c.after)
		})
	}
}

func TestAFileThatIsMovedIsWholeAndWorksOncePutBack(t *testing.T) {
	path, elsewhere, copied := storagetest.SQLite(t), storagetest.SQLite(t), storagetest.SQLite(t)
	store := storagetest.Open(t, path)
	saveOpenGame(t, store, 1)
	if err := os.Rename(path, elsewhere); err != nil || store.Check(t.Context()) == nil {
		t.Fatal("a write went through", err)
	}
	moved, err := os.ReadFile(elsewhere)
	if err := errors.Join(err, os.WriteFile(copied, moved, 0o600), os.Rename(elsewhere, path)); err != nil {
		t.Fatal(err)
	}
	wantGames(t, copied, 1)
	saveOpenGame(t, store, 2)
	wantGames(t, path, 2)
}

func TestAFileThatIsOverwrittenTakesNoMoreWrites(t *testing.T) {
	path := storagetest.SQLite(t)
	store := storagetest.Open(t, path)
	backup, err := os.ReadFile(mustBackUp(t, path))
	if err := errors.Join(err, os.WriteFile(path, backup, 0o600)); err != nil {
		t.Fatal(err)
	}
	if err := store.Check(t.Context()); !errors.Is(err, domain.ErrUnavailable) || !strings.Contains(err.Error(), "overwritten") || store.Close() == nil {
		t.Errorf("got %v", err)
	}
}

func TestALinkToTheFileWorks(t *testing.T) {
	target, link := storagetest.FirstRelease(t, storagetest.SQLite(t)), storagetest.SQLite(t)
	if err := os.Symlink(target, link); err != nil {
		t.Fatal(err)
	}
	saveOpenGame(t, storagetest.Open(t, link), 1)
	wantGames(t, target, 13)
}

func TestALogWithoutItsFileIsKept(t *testing.T) {
	path := storagetest.SQLite(t)
	if err := os.WriteFile(path+"-wal", []byte("the latest moves"), 0o600); err != nil {
		t.Fatal(err)
	}
	_, err := storage.Open(t.Context(), path)
	if beside, _ := os.ReadDir(filepath.Dir(path)); err == nil || !strings.Contains(err.Error(), "put it back") || len(beside) != 1 {
		t.Errorf("got %v, and the folder holds %v", err, beside)
	}
}
