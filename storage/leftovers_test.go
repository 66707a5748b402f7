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
	INSERT INTO parlor (name, value) VALUES ('version', '1'), ('key', 'key');
	INSERT INTO servers (id, league, left_at) VALUES (1, 1, 0), (-4, -4, 7), (-5, -5, 0);
	INSERT INTO dailies (server, language, day, word, round) VALUES (-4, 'en', 1, 'crane', 0), (-5, 'en', 1, 'crane', 0);
	INSERT INTO claims (hash, server, used, expires) VALUES (1, -5, 1, 1);
	INSERT INTO games (id, kind, server, channel, shared, message, revision, deadline, due, ending, ranked, state) VALUES (1, 'test', 1, 1, FALSE, 0, 2, 0, 0, 1, TRUE, '{}'),
		(2, 'test', 1, 1, FALSE, 0, 2, 1, 1, 0, FALSE, '{}'), (3, 'test', -4, 4, FALSE, 0, 1, 1, 1, 0, FALSE, '{}');
	INSERT INTO seats (game, seat, player, name) VALUES (1, 0, 2, 'old'), (1, 1, 3, 'erased'), (2, 0, 2, 'new'), (2, 1, 0, ''), (3, 0, 4, 'alone');
	INSERT INTO results (game, player, league, kind, variant, outcome, listed, word, tries, day, ended) VALUES (1, 2, 1, 'test', '/', 1, TRUE, '', 0, 1, 1);
	INSERT INTO members (league, player, name) VALUES (1, 1, 'voided'), (1, 2, 'new');
	INSERT INTO tallies (league, player, kind, rival, tries, won, lost, drawn) VALUES (1, 2, 'test', 3, 0, 1, 0, 0), (1, 2, 'test', 0, 0, 2, 0, 0);
	INSERT INTO purges (league, player, upto) VALUES (0, 3, 9)`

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
		{"id = 1 AND language = 'en' OR id = -4 AND language = ''", "servers", "map[servers:2]"},
		{"server = 0", "claims", "map[claims:1]"},
		{"rival = 0 AND won = 3", "tallies", "map[tallies:1]"},
		{"name IN ('old', 'erased', 'voided')", "seats members", "map[]"},
	} {
		if got := fmt.Sprint(store.RowCounts(t, c.where, strings.Fields(c.tables)...)); got != c.want {
			t.Errorf("where %s: got %s, want %s", c.where, got, c.want)
		}
	}
}
