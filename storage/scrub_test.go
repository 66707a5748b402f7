package storage_test

import (
	"bytes"
	"context"
	"errors"
	"os"
	"regexp"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"parlor/engines/domain"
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
	release := blockReads(t, store, 1)
	if err := store.ExecForTest(t.Context(), `DELETE FROM games`); err != nil {
		t.Fatal(err)
	}

	ctx, cancel := context.WithTimeout(t.Context(), 100*time.Millisecond)
	defer cancel()
	if err := store.Scrub(ctx); !errors.Is(err, domain.ErrUnavailable) || !onDisk() {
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

// Rows that arrive in no order move between pages, and leave copies where they were.
func TestScrubLeavesNoCopyOfARowAndChangesNoOther(t *testing.T) {
	path := storagetest.FirstRelease(t, storagetest.SQLite(t))
	store := storagetest.Open(t, path)
	for _, statement := range []string{
		`WITH RECURSIVE series(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM series WHERE n < 20000)
		INSERT INTO members (league, player, name) SELECT n % 5, n * n * 7919 % 1000003, CASE n % 6 WHEN 0 THEN 'deleted' ELSE 'kept' END || n FROM series`,
		// This name needs overflow pages, which have no gap to clear.
		`INSERT INTO members (league, player, name) VALUES (9, 9, replace(hex(zeroblob(9000)), '0', char(10)))`,
		`DELETE FROM members WHERE name LIKE 'deleted%'`,
	} {
		if err := store.ExecForTest(t.Context(), statement); err != nil {
			t.Fatal(err)
		}
	}
	before := everyRow(t, path)
	if err := store.Scrub(t.Context()); err != nil {
		t.Fatal(err)
	}
	if diff, verdict := cmp.Diff(before, everyRow(t, path)), bareText(t, bareSQLite(t, path), `PRAGMA integrity_check`); diff != "" || verdict != "ok" {
		t.Error(verdict, diff)
	}
	file, err := os.ReadFile(path)
	if left := regexp.MustCompile(`deleted\d+`).FindAll(file, -1); err != nil || len(left) > 0 {
		t.Errorf("the file still holds %s: %v", left, err)
	}
}

// BenchmarkScrub scrubs a database with 10,000 rows in every table.
func BenchmarkScrub(b *testing.B) {
	path := everyTableFilled(b, 10_000)
	store := storagetest.Open(b, path)
	for b.Loop() {
		if err := store.Scrub(b.Context()); err != nil {
			b.Fatal(err)
		}
	}
	if info, err := os.Stat(path); err == nil {
		b.SetBytes(info.Size())
	}
}
