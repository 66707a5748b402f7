// Package postgresql_test makes "go test ./..." say whether it tests PostgreSQL.
package postgresql_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"parlor/storage/storagetest"
)

// "go test ./..." hides what passing tests print, skips included. It does pass on that a package
// had no tests to run, and a terminal can be told directly.
func TestMain(m *testing.M) {
	if os.Getenv(storagetest.PostgresVariable) != "" {
		m.Run()
		return
	}
	notice := "PostgreSQL skipped: set " + storagetest.PostgresVariable + " to the URL of a server to test on it"
	fmt.Println("testing: warning: no tests to run\n" + notice)
	if terminal, err := os.OpenFile("/dev/tty", os.O_WRONLY, 0); err == nil {
		fmt.Fprintln(terminal, notice)
		terminal.Close()
	}
}

func TestEveryTestDatabaseIsOnPostgreSQL(t *testing.T) {
	location := storagetest.Location(t)
	if !strings.HasPrefix(location, "postgres") {
		t.Fatalf("tests run on %s", location)
	}
	if err := storagetest.Open(t, location).Check(t.Context()); err != nil {
		t.Error(err)
	}
}
