package bot

import (
	"os"
	"strconv"
	"strings"
	"testing"
	"time"

	"parlor/bot/discordtest"
	"parlor/storage"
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

func TestDoctorLeavesNoSampleBehind(t *testing.T) {
	d := startDoctorsDiscord(t, discordtest.Options{GlobalLimit: 1000})
	out := wantRun(t, 1, "ok    samples", "", "doctor", strconv.FormatInt(discordtest.ChannelID(1, 1), 10))
	for _, name := range []string{"/wordle guess", "/privacy:export", "/help", "channel post"} {
		if !strings.Contains(out, "ok    "+name) {
			t.Errorf("want a sample of %s in:\n%s", name, out)
		}
	}
	if left := d.Messages(); len(left) > 0 {
		t.Errorf("%d samples were left", len(left))
	}
}
