package storage_test

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"parlor/engines/domain"
	"parlor/storage"
	"parlor/storage/storagetest"
)

// bareSQLite opens a file without the storage package, so that tests see the schema as it is.
func bareSQLite(t testing.TB, path string) *sql.DB {
	t.Helper()
	db, err := sql.Open("sqlite", path)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { db.Close() })
	return db
}

func bareExec(t testing.TB, db *sql.DB, query string) {
	t.Helper()
	if _, err := db.Exec(query); err != nil {
		t.Fatal(err)
	}
}

// bareText returns the one value that a query selects.
func bareText(t testing.TB, db *sql.DB, query string, args ...any) (text string) {
	t.Helper()
	if err := db.QueryRow(query, args...).Scan(&text); err != nil {
		t.Fatal(err)
	}
	return text
}

func schemaTables(t testing.TB, db *sql.DB) []string {
	return strings.Fields(bareText(t, db, `SELECT group_concat(name, ' ') FROM sqlite_schema WHERE type = 'table'`))
}

// everyTableFilled returns a database with rows in whatever tables the migrations make.
func everyTableFilled(t testing.TB, rows int) string {
	path := storagetest.SQLite(t)
	storagetest.Open(t, path)
	db := bareSQLite(t, path)
	for _, table := range schemaTables(t, db) {
		columns := bareText(t, db, `SELECT group_concat(name) FROM pragma_table_info($1)`, table)
		values := bareText(t, db, `SELECT group_concat(CASE type
			WHEN 'BOOLEAN' THEN '(n + ' || cid || ') % 2'
			WHEN 'TEXT' THEN quote(name || ' ç😀 \N "''') || ' || char(9, 10) || n'
			ELSE '9007199254740993 + n' END) FROM pragma_table_info($1)`, table)
		bareExec(t, db, fmt.Sprintf(`WITH RECURSIVE series(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM series WHERE n < %d)
			INSERT INTO %s (%s) SELECT %s FROM series`, rows, table, columns, values))
	}
	return path
}

// everyRow returns each table's contents as SQL literals, which show their types too.
func everyRow(t testing.TB, path string) map[string]string {
	db, contents := bareSQLite(t, path), map[string]string{}
	for _, table := range schemaTables(t, db) {
		row := bareText(t, db, `SELECT group_concat('quote(' || name || ')', ' || '','' || ') FROM pragma_table_info($1)`, table)
		contents[table] = bareText(t, db, fmt.Sprintf(`SELECT coalesce(group_concat(%[1]s, char(10) ORDER BY %[1]s), '') FROM %[2]s`, row, table))
	}
	return contents
}

func unreported(storage.Progress) {}

func mustCopy(t testing.TB, from, to string) {
	t.Helper()
	if err := storage.Copy(t.Context(), from, to, unreported); err != nil {
		t.Fatal(err)
	}
}

// It fails if a migration adds a table that Copy does not know.
func TestCopyThereAndBackKeepsEveryRowOfEveryTable(t *testing.T) {
	for name, place := range map[string]func(testing.TB) string{"SQLite": storagetest.SQLite, "PostgreSQL": storagetest.Postgres} {
		t.Run(name, func(t *testing.T) {
			there, first, back := place(t), everyTableFilled(t, 3), storagetest.SQLite(t)
			mustCopy(t, first, there)
			mustCopy(t, there, back)
			if diff := cmp.Diff(everyRow(t, first), everyRow(t, back)); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestCopyReadsOneSnapshotAndReportsEachTable(t *testing.T) {
	source, target := storagetest.Location(t), storagetest.SQLite(t)
	store := storagetest.Open(t, source)
	saveOpenGame(t, store, 1)
	finished, next := map[string]int64{}, domain.GameID(2)
	err := storage.Copy(t.Context(), source, target, func(p storage.Progress) {
		if p.Copied == p.Total {
			finished[p.Table] = p.Total
		}
		saveOpenGame(t, store, next)
		next++
	})
	if err != nil {
		t.Fatal(err)
	}
	if finished["games"] != 1 || finished["seats"] != 1 || len(finished) != len(everyRow(t, target)) {
		t.Errorf("reported %v, want every table as it was at the start", finished)
	}
}

func TestCopyTakesATargetThatWasOnlyStarted(t *testing.T) {
	target := storagetest.Location(t)
	store := storagetest.Open(t, target)
	if _, err := store.TakeLease(t.Context(), "identify", "a process", 0); err != nil {
		t.Fatal(err)
	}
	mustCopy(t, everyTableFilled(t, 1), target)
}

func TestCopyRefusesATargetWithData(t *testing.T) {
	target, before, after := storagetest.Location(t), storagetest.SQLite(t), storagetest.SQLite(t)
	saveOpenGame(t, storagetest.Open(t, target), 1)
	mustCopy(t, target, before)
	if err := storage.Copy(t.Context(), everyTableFilled(t, 1), target, unreported); err == nil || !strings.Contains(err.Error(), "holds data") {
		t.Fatalf("got %v, want a refusal", err)
	}
	mustCopy(t, target, after)
	if diff := cmp.Diff(everyRow(t, before), everyRow(t, after)); diff != "" {
		t.Error(diff)
	}
}

func TestInterruptedCopyLeavesTheTargetEmpty(t *testing.T) {
	source, target := everyTableFilled(t, 3), storagetest.Location(t)
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	err := storage.Copy(ctx, source, target, func(p storage.Progress) {
		if p.Table == "results" {
			interrupt()
		}
	})
	if err == nil {
		t.Fatal("the copy went on")
	}
	mustCopy(t, source, target)
}

func TestCopyCreatesNothingFromABadSource(t *testing.T) {
	missing, junk, empty, newer := storagetest.SQLite(t), storagetest.SQLite(t), everyTableFilled(t, 1), everyTableFilled(t, 1)
	if err := os.WriteFile(junk, []byte("a shopping list, not a database"), 0o600); err != nil {
		t.Fatal(err)
	}
	bareExec(t, bareSQLite(t, empty), `UPDATE parlor SET value = '0' WHERE name = 'version'`)
	bareExec(t, bareSQLite(t, newer), `UPDATE parlor SET value = '999' WHERE name = 'version'`)
	target := storagetest.SQLite(t)
	for source, want := range map[string]string{missing: "no database", junk: "as a Parlor database", empty: "no data", newer: "newer"} {
		if err := storage.Copy(t.Context(), source, target, unreported); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	for _, path := range []string{missing, target} {
		if _, err := os.Stat(path); !errors.Is(err, os.ErrNotExist) {
			t.Errorf("%s was created", path)
		}
	}
}

// BenchmarkCopy copies 10,000 rows of every table.
func BenchmarkCopy(b *testing.B) {
	source := everyTableFilled(b, 10_000)
	for b.Loop() {
		mustCopy(b, source, storagetest.Location(b))
	}
}
