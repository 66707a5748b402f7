package bot

import (
	"log/slog"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"parlor/bot/discordtest"
	"parlor/storage/storagetest"
)

// opening returns what opening a database logs.
func opening(t *testing.T, location string) string {
	t.Helper()
	var log strings.Builder
	logger := slog.New(slog.NewTextHandler(&log, nil))
	store, err := awaitStore(t.Context(), location, logger)
	if err != nil {
		t.Fatal(err)
	}
	defer store.Close()
	if store.Log != logger {
		t.Error("scheduled deletions would not be logged")
	}
	return log.String()
}

func TestTheLogSaysWhereTheDatabaseIsAndIfItIsNew(t *testing.T) {
	inEmptyFolder(t, "")
	path, _ := filepath.Abs("parlor.db")
	for _, want := range []string{"created a new, empty database", "opened the database"} {
		if log := opening(t, "parlor.db"); !strings.Contains(log, want) || !strings.Contains(log, path) {
			t.Errorf("logged %s, want %q and %s", log, want, path)
		}
	}
}

func TestTheLogNamesPostgreSQLWithoutItsPassword(t *testing.T) {
	address, err := url.Parse(storagetest.Postgres(t))
	if err != nil {
		t.Fatal(err)
	}
	if log := opening(t, address.String()); !strings.HasSuffix(log, "database=postgres://"+address.Host+address.Path+"\n") {
		t.Errorf("logged %s", log)
	}
}

func TestADatabaseThatIsAFolderIsCalledOne(t *testing.T) {
	d := discordtest.Start(t, discordtest.Options{})
	inEmptyFolder(t, strings.Join(d.Env(), "\n"))
	if err := os.Mkdir("parlor.db", 0o700); err != nil {
		t.Fatal(err)
	}
	wantRun(t, 1, "parlor.db is a folder", "")
	wantRun(t, 1, "parlor.db is a folder", "", "backup", "today.db")
}

func TestAnOldTokenThatHidesAGoodOneIsNamed(t *testing.T) {
	d := discordtest.Start(t, discordtest.Options{})
	inEmptyFolder(t, strings.Join(d.Env(), "\n"))
	t.Setenv("DISCORD_TOKEN", "s3cret")
	if out := wantRun(t, 1, "hides a different one in .env", ""); strings.Contains(out, "Reset Token") {
		t.Errorf("said %s", out)
	}
	d.TakeViolations()
}

func TestAnotherApplicationIsRefusedUntilItAdoptsTheDatabase(t *testing.T) {
	d := discordtest.Start(t, discordtest.Options{IdentifyGap: time.Millisecond})
	location := storagetest.Location(t)
	if err := storagetest.Open(t, location).BindApplication(t.Context(), 42); err != nil {
		t.Fatal(err)
	}
	dotenv := append(d.Env(), "DATABASE_URL="+location)
	inEmptyFolder(t, strings.Join(dotenv, "\n"))
	wantRun(t, 1, `run "parlor adopt 900000000000000001"`, "")
	if identified := d.Identifies(); len(identified) > 0 {
		t.Errorf("connected all the same: %+v", identified)
	}
	wantRun(t, 0, "now belongs", "", "adopt", "900000000000000001")
	startBot(t, dotenv...)
	d.AwaitReady(t)
}
