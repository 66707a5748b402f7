package storagetest

import (
	_ "embed" // for the database below
	"os"
	"strings"
	"testing"
	"time"

	"parlor/storage"
)

// firstRelease is the file as release 0.1.0 left it, after six members had played through an
// imitation of Discord. It has finished and open games of every kind and mode, in both languages,
// in two servers and in direct messages.
//
//go:embed testdata/release-0.1.0.sqlite
var firstRelease []byte

// FirstReleaseStopped is when release 0.1.0 closed that database. No open game has run out by then.
var FirstReleaseStopped = time.Date(2027, time.January, 2, 13, 55, 30, 0, time.UTC)

// FirstRelease puts a database that release 0.1.0 wrote, still in format 1, at a location from
// Location, SQLite or Postgres, and returns that location.
func FirstRelease(t testing.TB, location string) string {
	t.Helper()
	file := location
	if strings.HasPrefix(location, "postgres") {
		file = SQLite(t)
	}
	err := os.WriteFile(file, firstRelease, 0o600)
	if err == nil && file != location {
		err = storage.Copy(t.Context(), file, location, func(storage.Progress) {})
	}
	must(t, err)
	return location
}
