package bench

import (
	"database/sql"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"parlor/storage"
	"parlor/storage/storagetest"
)

var (
	seeds     = flag.String("seeds", filepath.Join(os.TempDir(), "parlor-seeds"), "folder that keeps the day's seeded databases between runs")
	distance  = flag.Duration("distance", 0, "time added to each round trip to PostgreSQL")
	pgBouncer = flag.Bool("pgbouncer", false, "reach PostgreSQL through PgBouncer")
)

// database returns a new database with that many finished games, on PostgreSQL if tests have one.
func database(b *testing.B, games int) string {
	b.Helper()
	newLocation := storagetest.Location
	if *pgBouncer {
		newLocation = storagetest.PgBouncer
	}
	location := filled(b, newLocation(b), games)
	if *distance > 0 {
		return storagetest.StartProxy(b, location, *distance).Location
	}
	return location
}

func filled(b *testing.B, location string, games int) string {
	if games == 0 {
		return location
	}
	if !strings.HasPrefix(location, "postgres") {
		check(b, storage.Backup(b.Context(), seeded(b, games), location))
		return location
	}
	check(b, storage.Copy(b.Context(), seeded(b, games), location, func(storage.Progress) {}))
	db, err := sql.Open("pgx", location)
	check(b, err)
	defer db.Close()
	// Autovacuum would have done this over the year.
	_, err = db.Exec("VACUUM ANALYZE")
	check(b, err)
	return location
}

func seeded(b *testing.B, games int) string {
	path := filepath.Join(*seeds, fmt.Sprintf("%s-%d.db", time.Now().UTC().Format(time.DateOnly), games))
	if _, err := os.Stat(path); err == nil {
		return path
	}
	unfinished := filepath.Join(*seeds, fmt.Sprint(os.Getpid(), ".db"))
	store, err := storage.Open(b.Context(), unfinished)
	check(b, err)
	check(b, errors.Join(seed(b.Context(), store, games), store.Close()))
	check(b, os.Rename(unfinished, path))
	return path
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
