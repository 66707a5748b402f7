package storage_test

import (
	"database/sql"
	"fmt"
	"os"
	"strings"
	"testing"

	"parlor/storage/storagetest"
)

// In format 1, player 1 was voided, 2 has been renamed, 3 is being erased, and 4 plays in a direct message.
const leftovers = `
	CREATE TABLE parlor (name TEXT PRIMARY KEY, value TEXT NOT NULL);
	INSERT INTO parlor VALUES ('version', '1'), ('key', 'key');
	INSERT INTO servers (id, league, left_at) VALUES (1, 1, 0), (-4, -4, 7), (-5, -5, 0);
	INSERT INTO dailies VALUES (-4, 'en', 1, 'crane', 0), (-5, 'en', 1, 'crane', 0);
	INSERT INTO claims VALUES (1, -5, 1, 1);
	INSERT INTO games VALUES (1, 'test', 1, 1, FALSE, 0, 2, 0, 0, 1, TRUE, '{}'),
		(2, 'test', 1, 1, FALSE, 0, 2, 1, 1, 0, FALSE, '{}'), (3, 'test', -4, 4, FALSE, 0, 1, 1, 1, 0, FALSE, '{}');
	INSERT INTO seats VALUES (1, 0, 2, 'old'), (1, 1, 3, 'erased'), (2, 0, 2, 'new'), (2, 1, 0, ''), (3, 0, 4, 'alone');
	INSERT INTO results VALUES (1, 2, 1, 'test', '/', 1, TRUE, '', 0, 1, 1);
	INSERT INTO members VALUES (1, 1, 'voided'), (1, 2, 'new');
	INSERT INTO tallies VALUES (1, 2, 'test', 3, 0, 1, 0, 0), (1, 2, 'test', 0, 0, 2, 0, 0);
	INSERT INTO purges VALUES (0, 3, 9)`

func TestMigratingClearsWhatOlderDeletionsLeft(t *testing.T) {
	location, driver := storagetest.Location(t), "sqlite"
	if os.Getenv(storagetest.PostgresVariable) != "" {
		driver = "pgx"
	}
	first, err := os.ReadFile("migrations/001_first.sql")
	must(t, err)
	db, err := sql.Open(driver, location)
	must(t, err)
	_, err = db.ExecContext(t.Context(), strings.ReplaceAll(string(first), " WITHOUT ROWID", "")+leftovers)
	must(t, err, db.Close())

	store := storagetest.Open(t, location)
	must(t, store.Purge(t.Context()))
	for _, c := range []struct{ where, tables, want string }{
		{"TRUE", "servers dailies games members tallies", "map[dailies:1 games:2 members:1 servers:2 tallies:1]"},
		{"id = -4 AND player = 4 AND left_at = 0", "servers", "map[servers:1]"},
		{"server = 0", "claims", "map[claims:1]"},
		{"rival = 0 AND won = 3", "tallies", "map[tallies:1]"},
		{"name IN ('old', 'erased', 'voided')", "seats members", "map[]"},
	} {
		if got := fmt.Sprint(store.RowCounts(t, c.where, strings.Fields(c.tables)...)); got != c.want {
			t.Errorf("where %s: got %s, want %s", c.where, got, c.want)
		}
	}
}
