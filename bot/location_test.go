package bot

import (
	"os"
	"runtime"
	"strings"
	"testing"
)

func TestAMisreadLocationIsRefusedWithItsCause(t *testing.T) {
	misread := map[string][]string{
		"comment": {"parlor.db # the games", "parlor.db\t#x", `"parlor.db" # the games`, "parlor.db#games", "parlor.db ; games", "parlor.db,",
			"postgres://me:s3cret@db/x # ask ops@example.org"},
		"variable": {"data/${NAME}.db", "data/$NAME.db", "data/$(date).db", "%APPDATA%/parlor.db", "{{ db }}", "<path>", "undefined",
			"postgres://me:${s3cret}@db/x"},
		"NAME=":       {"DATABASE_URL=parlor.db", "=parlor.db", "parlor.db LOG_LEVEL=debug"},
		"options":     {"parlor.db?cache=shared"},
		"quotation":   {`data/"my games".db`},
		"invisible":   {"parlor.db\u200b", "par\nlor.db", "caf\xe9.db"},
		"postgres://": {"me@db/parlor", "postgres//db/parlor"},
		"folder":      {"data/"},
	}
	if runtime.GOOS != "windows" {
		misread["Windows"] = []string{`C:\data\parlor.db`, "C:/data/parlor.db", `data\parlor.db`}
	}
	inEmptyFolder(t, "")
	for cause, locations := range misread {
		for _, location := range locations {
			t.Setenv("DATABASE_URL", location)
			if _, err := loadLocation(); err == nil || !strings.Contains(err.Error(), cause) || strings.Contains(err.Error(), "s3cret") {
				t.Errorf("%q gave %v, want %q", location, err, cause)
			}
		}
	}
}

func TestAnUnusualLocationIsKept(t *testing.T) {
	inEmptyFolder(t, "")
	const madeEarlier = "parlor.db # the games"
	if err := os.WriteFile(madeEarlier, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	for _, location := range []string{
		madeEarlier, "games", "../My Games (old)/l'any 2027.sqlite3", "/srv/parlor@main/100%.db", "/home/me@corp/a.db", "old.db files/new.db",
		"postgres://me:a%2Fb%2F@db/x?sslmode=disable",
	} {
		if got, err := parseLocation(location); got != location || err != nil {
			t.Errorf("%q gave %q, %v", location, got, err)
		}
	}
}
