// Package storagetest gives tests an empty database: SQLite, or PostgreSQL when the environment
// names a server.
package storagetest

import (
	"crypto/rand"
	"database/sql"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"parlor/storage"
)

// PostgresVariable names the setting that holds the URL of a PostgreSQL server for tests.
const PostgresVariable = "PARLOR_TEST_POSTGRES"

// Location returns where a new database can be made: on PostgreSQL if there is one, else on SQLite.
func Location(t testing.TB) string {
	t.Helper()
	if os.Getenv(PostgresVariable) != "" {
		return Postgres(t)
	}
	return SQLite(t)
}

// SQLite returns the path of a file that does not exist yet.
func SQLite(t testing.TB) string { return filepath.Join(t.TempDir(), "parlor.db") }

// Postgres returns the URL of a new, empty schema, or skips the test.
func Postgres(t testing.TB) string {
	t.Helper()
	server := os.Getenv(PostgresVariable)
	if server == "" {
		t.Skipf("PostgreSQL skipped: set %s to the URL of a server", PostgresVariable)
	}
	address, err := url.Parse(server)
	must(t, err)
	db, err := sql.Open("pgx", server)
	must(t, err)
	// A test may restart the server before the schema is dropped.
	db.SetMaxIdleConns(0)
	schema := "test_" + strings.ToLower(rand.Text())
	if _, err := db.Exec("CREATE SCHEMA " + schema); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		defer db.Close()
		if _, err := db.Exec("DROP SCHEMA " + schema + " CASCADE"); err != nil {
			t.Error(err)
		}
	})
	query := address.Query()
	query.Set("search_path", schema)
	address.RawQuery = query.Encode()
	return address.String()
}

// Open opens a database until the test ends.
func Open(t testing.TB, location string) *storage.Store {
	t.Helper()
	store, err := storage.Open(t.Context(), location)
	must(t, err)
	t.Cleanup(func() {
		if err := store.Close(); err != nil {
			t.Error(err)
		}
	})
	return store
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
