package bot

import (
	"context"
	"errors"
	"net"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5/pgconn"

	"parlor/bot/discordtest"
	"parlor/storage/storagetest"
)

// parlor runs a command line, and returns its exit status with all that it printed.
func parlor(ctx context.Context, input string, args ...string) (int, string) {
	var out strings.Builder
	status := Main(ctx, args, Streams{In: strings.NewReader(input), Out: &out, Err: &out})
	return status, out.String()
}

func wantRun(t *testing.T, status int, says, input string, args ...string) string {
	t.Helper()
	got, out := parlor(t.Context(), input, args...)
	if got != status || !strings.Contains(out, says) || strings.Contains(out, "s3cret") {
		t.Fatalf("parlor %v exited %d with %q, want %d with %q and no secret", args, got, out, status, says)
	}
	return out
}

func TestCommandsThatCreateNothing(t *testing.T) {
	inEmptyFolder(t, "")
	folder, _ := os.Getwd()
	for _, c := range []struct {
		args   string
		status int
		says   string
	}{
		{"", 1, "parlor play"},
		{"", 1, "https://discord.com/developers/applications"},
		{"--help", 0, "Usage:"},
		{"backup -h", 0, "Usage:"},
		{"version", 0, "parlor " + version()},
		{"--version", 0, "parlor " + version()},
		{"licenses", 0, "SCOWL"},
		{"s3cret", 2, "unknown command"},
		{"play s3cret", 2, "-database"},
		{"play -database mysql://me:s3cret@db", 1, "-database takes"},
		{"backup", 2, "one new file"},
		{"backup postgres://me:s3cret@db", 2, "use copy"},
		{"backup today.db", 1, "no database at " + filepath.Join(folder, "parlor.db")},
		{"copy a.db", 2, "FROM and TO"},
		{"copy a.db b.db", 1, "no database at " + filepath.Join(folder, "a.db")},
		{"copy a.db data/${B}.db", 1, "TO has a variable"},
		{"play -database data/${NAME}.db", 1, "-database has a variable"},
		{"adopt", 2, "id of a Discord application"},
		{"adopt s3cret", 2, "id of a Discord application"},
		{"adopt 1", 1, "no database at"},
		{"copy a.db mysql://me:s3cret@db", 1, "TO takes"},
		{"health", 1, "needs HTTP_ADDR"},
	} {
		wantRun(t, c.status, c.says, "", strings.Fields(c.args)...)
		if made, _ := os.ReadDir("."); len(made) > 0 {
			t.Fatalf("parlor %s made %v", c.args, made)
		}
	}
}

func TestPlayIgnoresTheBotsSettings(t *testing.T) {
	inEmptyFolder(t, "a broken line")
	t.Setenv("DATABASE_URL", "real.db")
	wantRun(t, 0, "alice> exit", "exit\n", "play")
	if made, _ := os.ReadDir("."); len(made) != 2 || made[1].Name() != "parlor-play.db" {
		t.Errorf("the folder holds %v", made)
	}
}

func TestAGameGoesOnAfterABackupAndACopy(t *testing.T) {
	inEmptyFolder(t, "")
	target := storagetest.Location(t)
	wantRun(t, 0, "Guess a number", "/guess max:1000000000\n", "play", "-database", "parlor.db")
	wantRun(t, 0, "Backed up", "", "backup", "backups/today.db")
	wantRun(t, 1, "never overwrites", "", "backup", "backups/today.db")
	wantRun(t, 0, "games    1 of 1 rows", "", "copy", "backups/today.db", target)
	wantRun(t, 1, "holds data", "", "copy", "backups/today.db", target)
	wantRun(t, 0, "between 0 and 1000000000", "/guess\n", "play", "-database", target)
}

func TestPostgreSQLThatIsDownIsWaitedFor(t *testing.T) {
	// It hangs up on everyone, like a container whose port is published before its server is up.
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	go func() {
		for conn, err := listener.Accept(); err == nil; conn, err = listener.Accept() {
			conn.Close()
		}
	}()
	address := listener.Addr().String()
	log, stop := startBot(t, "DISCORD_TOKEN=s3cret", "DISCORD_API_URL=http://"+address, "DATABASE_URL=postgres://me:s3cret@"+address+"/x")
	discordtest.Await(t, "a second try", func() bool { return strings.Count(log.String(), "waiting for PostgreSQL") >= 2 })
	if stop(); strings.Contains(log.String(), "s3cret") {
		t.Errorf("logged %s", log)
	}
}

func TestPostgreSQLThatRefusesIsAnError(t *testing.T) {
	address, err := url.Parse(storagetest.Postgres(t))
	if err != nil {
		t.Fatal(err)
	}
	address.User = url.UserPassword("nobody", "s3cret")
	inEmptyFolder(t, "DISCORD_TOKEN=s3cret\nDISCORD_API_URL=http://"+address.Host+"\nDATABASE_URL="+address.String())
	wantRun(t, 1, "cannot use DATABASE_URL", "")
}

func TestWhichFailuresMeanThatPostgreSQLIsDown(t *testing.T) {
	refused := &net.OpError{Op: "dial", Err: errors.New("connection refused")}
	for err, want := range map[error]bool{
		refused:                         true,
		&net.DNSError{IsNotFound: true}: true,
		&pgconn.PgError{Code: "57P03"}:  true,
		&pgconn.PgError{Code: "53300"}:  true,
		&pgconn.PgError{Code: "3D000"}:  false,
		os.ErrPermission:                false,
		// localhost is two addresses, and the server may listen on one.
		errors.Join(refused, &pgconn.PgError{Code: "28P01"}): false,
	} {
		if isDown(err) != want {
			t.Errorf("isDown(%v) is not %t", err, want)
		}
	}
}
