package storage_test

import (
	"bytes"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"parlor/engines/domain"
	"parlor/storage"
	"parlor/storage/storagetest"
)

func mustBackUp(t testing.TB, location string) (file string) {
	t.Helper()
	file = storagetest.SQLite(t)
	if err := storage.Backup(t.Context(), location, file); err != nil {
		t.Fatal(err)
	}
	return file
}

func TestTheFirstReleasesDatabaseOpensWhole(t *testing.T) {
	location := storagetest.FirstRelease(t, storagetest.Location(t))
	store := storagetest.Open(t, location)
	if open, err := store.CountOpenGames(t.Context(), domain.Shards{}); open != 12 || store.IsNew() {
		t.Errorf("%d games are open, want 12: %v", open, err)
	}

	before, after := bareSQLite(t, storagetest.FirstRelease(t, storagetest.SQLite(t))), bareSQLite(t, mustBackUp(t, location))
	// Format 2 changes two things on purpose: no usage key names a direct message, and a player has one name.
	bareExec(t, before, `UPDATE claims SET server = 0 WHERE server < 0; UPDATE seats SET name = 'Dan' WHERE name = 'player000004'
		AND game IN (SELECT id FROM games WHERE ending > 0 AND server > 0)`)
	// A direct message has no manager to have chosen its language.
	bareExec(t, before, `UPDATE servers SET language = '' WHERE id < 0`)
	// The test below follows the players' settings to their new table.
	bareExec(t, before, `DROP TABLE players`)
	// Modes are no longer added together. TestAnUpgradeCountsTheBoardsAgain covers the other boards.
	bareExec(t, before, `DELETE FROM totals WHERE board LIKE 'wordle//%'`)
	for _, table := range schemaTables(t, before) {
		// Every value of every column that the release had, but for the format's number.
		row := bareText(t, before, `SELECT group_concat('quote(' || name || ')', ' || '','' || ') FROM pragma_table_info($1)`, table)
		rows := fmt.Sprintf(`SELECT coalesce(group_concat(%[1]s, char(10) ORDER BY %[1]s), '') FROM %[2]s WHERE %[1]s NOT LIKE '''version'',%%'`, row, table)
		if diff := cmp.Diff(bareText(t, before, rows), bareText(t, after, rows)); diff != "" {
			t.Error(table, diff)
		}
	}
}

func TestTheFirstReleasesSettingsAreKeptByName(t *testing.T) {
	old := storagetest.FirstRelease(t, storagetest.SQLite(t))
	db := bareSQLite(t, old)
	bareExec(t, db, `
		INSERT INTO players (id, language, color_blind, sign, refuses_challenges, wordle_language, wordle_hard) VALUES
			(1, '', FALSE, '', FALSE, '', FALSE), (2, 'ca', TRUE, '', FALSE, 'en', FALSE),
			(3, '', TRUE, '🐱', TRUE, '', FALSE), (4, 'en', FALSE, '', TRUE, 'ca', TRUE)`)
	location := storagetest.Location(t)
	must(t, storage.Copy(t.Context(), old, location, func(storage.Progress) {}))
	store := storagetest.Open(t, location)
	for player, want := range map[domain.UserID]domain.Settings{
		1: nil,
		2: {"language": "ca", "colors": "colorblind", "wordle_language": "en"},
		3: {"colors": "colorblind", "sign": "🐱", "challenges": "false"},
		4: {"language": "en", "challenges": "false", "wordle_language": "ca", "wordle_hard": "true"},
	} {
		got, err := store.FindSettings(t.Context(), player)
		if diff := cmp.Diff(want, got); diff != "" || err != nil {
			t.Errorf("player %d: %v\n%s", player, err, diff)
		}
	}
}

func TestErasingLeavesNoSettingInThePagesOfTheFirstReleasesTable(t *testing.T) {
	const sign = "a sign to erase"
	path := storagetest.FirstRelease(t, storagetest.SQLite(t))
	old := bareSQLite(t, path)
	bareExec(t, old, `INSERT INTO players (id, sign) VALUES (1, '`+sign+`')`)
	must(t, old.Close())

	store := storagetest.Open(t, path)
	_, err := store.ErasePlayer(t.Context(), 1)
	must(t, err, store.Purge(t.Context()), store.Close())
	if file, err := os.ReadFile(path); err != nil || bytes.Contains(file, []byte(sign)) {
		t.Errorf("the sign is still in the file: %v", err)
	}
}

func TestTheFirstReleasesDatabaseIsBackedUpInItsOwnFormat(t *testing.T) {
	want := everyRow(t, storagetest.FirstRelease(t, storagetest.SQLite(t)))
	got := everyRow(t, mustBackUp(t, storagetest.FirstRelease(t, storagetest.Location(t))))
	if diff := cmp.Diff(want, got); diff != "" || !strings.Contains(got["parlor"], "'version','1'") {
		t.Error(got["parlor"], diff)
	}
}

func TestOnlyTheFirstOpeningIsNew(t *testing.T) {
	location := storagetest.Location(t)
	if first, second := storagetest.Open(t, location), storagetest.Open(t, location); !first.IsNew() || second.IsNew() {
		t.Errorf("new: %t, then %t", first.IsNew(), second.IsNew())
	}
}

func TestAnUpgradeReportsEachStepAndANewDatabaseNone(t *testing.T) {
	stepsOf := func(location string) (steps []storage.Upgrade) {
		store, err := storage.OpenReporting(t.Context(), location, func(u storage.Upgrade) { steps = append(steps, u) })
		must(t, err)
		must(t, store.Close())
		return steps
	}
	if steps := stepsOf(storagetest.Location(t)); steps != nil {
		t.Errorf("a new database reported %v", steps)
	}
	steps := stepsOf(storagetest.FirstRelease(t, storagetest.Location(t)))
	if len(steps) < 2 || steps[0].Step != 1 || steps[len(steps)-1] != (storage.Upgrade{Step: len(steps), Steps: len(steps)}) {
		t.Errorf("an upgrade reported %v", steps)
	}
}
