package storagetest

import (
	"fmt"
	"net"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"
)

// pgBouncer is where Debian puts it.
const pgBouncer = "/usr/sbin/pgbouncer"

// PgBouncer returns the URL of a new, empty schema behind PgBouncer in transaction mode, or skips
// the test. It has fewer connections to PostgreSQL than Parlor has to it.
func PgBouncer(t testing.TB) string {
	t.Helper()
	server, err := url.Parse(Postgres(t))
	must(t, err)
	if _, err := os.Stat(pgBouncer); err != nil {
		t.Skip("PgBouncer skipped: it is not installed")
	}
	free, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	address := free.Addr().(*net.TCPAddr)
	must(t, free.Close())

	password, _ := server.User.Password()
	settings := filepath.Join(t.TempDir(), "pgbouncer.ini")
	must(t, os.WriteFile(settings, fmt.Appendf(nil, `
[databases]
parlor = host=%s port=%s dbname=%s user=%s password=%s connect_query='SET search_path = %s'
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = %d
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = 5
`, server.Hostname(), server.Port(), server.Path[1:], server.User.Username(), password, server.Query().Get("search_path"), address.Port), 0o600))

	args := []string{"--quiet", settings}
	if os.Geteuid() == 0 {
		args = append(args, "--user=nobody") // it refuses to run as root
	}
	process := exec.Command(pgBouncer, args...) //nolint:gosec // the arguments are the test's own
	process.Stderr = t.Output()
	must(t, process.Start())
	t.Cleanup(func() {
		_ = process.Process.Kill() // fails only if it has ended
		_ = process.Wait()         // reports the kill
	})
	for began := time.Now(); ; time.Sleep(10 * time.Millisecond) {
		conn, err := net.Dial("tcp", address.String())
		if err == nil {
			must(t, conn.Close())
			return "postgres://parlor@" + address.String() + "/parlor?sslmode=disable"
		}
		if time.Since(began) > 10*time.Second {
			t.Fatalf("PgBouncer did not start: %v", err)
		}
	}
}
