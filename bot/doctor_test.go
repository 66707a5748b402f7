package bot

import (
	"database/sql"
	"errors"
	"net/http"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"parlor/bot/discordtest"
	"parlor/commands/wordle/tiles"
	"parlor/storage"
	"parlor/storage/storagetest"
)

func startDoctorsDiscord(t *testing.T, options discordtest.Options) *discordtest.Discord {
	t.Helper()
	d := discordtest.Start(t, options)
	inEmptyFolder(t, strings.Join(d.Env(), "\n"))
	return d
}

func TestDoctorNamesEachFaultAndChangesNothing(t *testing.T) {
	d := startDoctorsDiscord(t, discordtest.Options{ClockOffset: time.Hour})
	out := wantRun(t, 1, "from .env", "", "doctor")
	for _, line := range []string{"FAIL  database", "ok    token", "ok    gateway", "FAIL  commands", "FAIL  tiles", "FAIL  clock"} {
		if !strings.Contains(out, line) || strings.Contains(out, discordtest.Token) {
			t.Errorf("want %q and no token in:\n%s", line, out)
		}
	}
	if _, err := os.Stat("parlor.db"); err == nil {
		t.Error("it created the database")
	}
	if n := len(d.Identifies()) + len(d.Commands()) + len(d.Emojis()); n > 0 {
		t.Errorf("it made %d sessions, commands and tiles", n)
	}
}

func TestDoctorClaimsNoDatabase(t *testing.T) {
	startDoctorsDiscord(t, discordtest.Options{})
	wantRun(t, 0, "", "", "play", "-database", "parlor.db")
	wantRun(t, 1, "ok    database", "", "doctor")
	if found, err := storage.Inspect(t.Context(), "parlor.db"); err != nil || found.Application != 0 {
		t.Fatalf("the database is %+v (%v), want it unclaimed", found, err)
	}
	wantRun(t, 0, "", "", "adopt", "7")
	wantRun(t, 1, "belongs to another Discord application", "", "doctor")
}

func TestDoctorShowsNoSecret(t *testing.T) {
	startDoctorsDiscord(t, discordtest.Options{})
	t.Setenv("DISCORD_TOKEN", "s3cret")
	t.Setenv("DATABASE_URL", "postgres://user:s3cret@127.0.0.1:port/parlor")
	wantRun(t, 1, "FAIL  token", "", "doctor")
}

// wantFailures checks the names of the checks that failed.
func wantFailures(t *testing.T, out string, want ...string) {
	t.Helper()
	var got []string
	for _, found := range regexp.MustCompile(`(?m)^FAIL  (.+?)  `).FindAllStringSubmatch(out, -1) {
		got = append(got, found[1])
	}
	if !slices.Equal(got, want) {
		t.Errorf("%q failed, want %q:\n%s", got, want, out)
	}
}

// besideABot starts a bot in which the doctor finds no fault.
func besideABot(t *testing.T) *discordtest.Discord {
	t.Helper()
	d := discordtest.Start(t, discordtest.Options{GlobalLimit: 1000})
	for _, tile := range tiles.All() {
		d.AddEmojis(tile.Name())
	}
	startBot(t, d.Env()...)
	d.AwaitReady(t)
	return d
}

func TestDoctorReportsAGatewayThatRefuses(t *testing.T) {
	d := besideABot(t)
	wantRun(t, 0, "ok    gateway", "", "doctor")

	d.Inject(discordtest.Fault{Call: discordtest.Hello, Code: 4000})
	wantFailures(t, wantRun(t, 1, "let WebSocket connections through", "", "doctor"), "gateway")

	d.Inject(discordtest.Fault{Call: discordtest.CallGateway, Status: http.StatusForbidden})
	wantFailures(t, wantRun(t, 1, "check the network", "", "doctor"), "gateway")

	d.SetBudget(0, time.Hour)
	wantFailures(t, wantRun(t, 1, "spent for another 1h", "", "doctor"), "gateway")
}

func TestDoctorLeavesTheFirstReleasesDatabaseAsItIs(t *testing.T) {
	startDoctorsDiscord(t, discordtest.Options{})
	path := storagetest.FirstRelease(t, "parlor.db")
	before := dump(t, path)
	wantRun(t, 1, "parlor.db, format 1 (the next start makes it 2)", "", "doctor")
	if diff := cmp.Diff(before, dump(t, path)); diff != "" {
		t.Errorf("the database changed:\n%s", diff)
	}
}

// dump returns an SQLite file's schema and rows, less the time of the last health check.
func dump(t *testing.T, path string) []string {
	t.Helper()
	db, err := sql.Open("sqlite", path)
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	all := selectRows(t, db, "SELECT sql FROM sqlite_schema")
	for _, table := range selectRows(t, db, "SELECT name FROM sqlite_schema WHERE type = 'table'") {
		all = append(all, selectRows(t, db, "SELECT * FROM "+table)...)
	}
	return slices.DeleteFunc(all, func(row string) bool { return strings.HasPrefix(row, "checked\t") })
}

func selectRows(t *testing.T, db *sql.DB, query string) (lines []string) {
	t.Helper()
	rows, err := db.QueryContext(t.Context(), query)
	if err != nil {
		t.Fatal(err)
	}
	defer rows.Close()
	columns, err := rows.Columns()
	for err == nil && rows.Next() {
		values, into := make([]sql.NullString, len(columns)), make([]any, len(columns))
		for i := range into {
			into[i] = &values[i]
		}
		err = rows.Scan(into...)
		texts := make([]string, len(values))
		for i, value := range values {
			texts[i] = value.String
		}
		lines = append(lines, strings.Join(texts, "\t"))
	}
	if err := errors.Join(err, rows.Err()); err != nil {
		t.Fatal(err)
	}
	return lines
}
