package storage_test

import (
	"bytes"
	"context"
	"errors"
	"os"
	"testing"
	"time"

	"parlor/storage"
	"parlor/storage/storagetest"
)

func TestScrubWaitsForALongReadAndStopsNoWrite(t *testing.T) {
	path := storagetest.SQLite(t)
	store := storagetest.Open(t, path)
	onDisk := func() bool {
		file, _ := os.ReadFile(path)
		log, _ := os.ReadFile(path + "-wal")
		return bytes.Contains(append(file, log...), []byte("Núria"))
	}
	saveOpenGame(t, store, 1)
	if err := store.Scrub(t.Context()); err != nil {
		t.Fatal(err)
	}
	release := holdReads(t, store, 1)
	if err := store.ExecForTest(t.Context(), `DELETE FROM games`); err != nil {
		t.Fatal(err)
	}

	ctx, cancel := context.WithTimeout(t.Context(), 100*time.Millisecond)
	defer cancel()
	if err := store.Scrub(ctx); !errors.Is(err, storage.ErrUnavailable) || !onDisk() {
		t.Errorf("under a read, got %v", err)
	}
	scrubbed := make(chan error)
	go func() { scrubbed <- store.Scrub(t.Context()) }()
	err := store.Check(t.Context())
	release()
	if err := errors.Join(err, <-scrubbed); err != nil || onDisk() {
		t.Errorf("got %v; the name is on disk: %t", err, onDisk())
	}
}
