package bot

import (
	"log/slog"
	"net/url"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"parlor/engines/domain"
)

var settingName = regexp.MustCompile(`(?m)^  ([A-Z_]+) `)

// inEmptyFolder runs a test with no settings but those of the given .env.
func inEmptyFolder(t *testing.T, dotenv string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for _, found := range settingName.FindAllStringSubmatch(usage, -1) {
		t.Setenv(found[1], "")
	}
	if dotenv != "" {
		if err := os.WriteFile(dotenvFile, []byte(dotenv), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func defaults(change func(*settings)) settings {
	s := settings{token: "abc.DEF-1_2", database: "parlor.db", apiURL: &url.URL{Scheme: "https", Host: "discord.com"}}
	change(&s)
	return s
}

func wantSettings(t *testing.T, want settings) {
	t.Helper()
	got, err := loadSettings()
	if diff := cmp.Diff(want, got, cmp.AllowUnexported(settings{})); err != nil || diff != "" {
		t.Error(err, diff)
	}
}

func utf16(text string, order unicode.Endianness, bom unicode.BOMPolicy) string {
	encoded, _ := unicode.UTF16(order, bom).NewEncoder().String(text)
	return encoded
}

func TestTokenAsPeopleSaveIt(t *testing.T) {
	const clean = "# mine\r\nDISCORD_TOKEN=abc.DEF-1_2\r\n"
	for name, file := range map[string]string{
		"CRLF":             clean,
		"CR":               strings.ReplaceAll(clean, "\n", ""),
		"BOM":              "\ufeff" + clean,
		"PowerShell":       utf16(clean, unicode.LittleEndian, unicode.UseBOM),
		"big-endian":       utf16(clean, unicode.BigEndian, unicode.UseBOM),
		"Latin-1 comment":  "# caf\xe9\n" + clean,
		"no last newline":  "DISCORD_TOKEN=abc.DEF-1_2",
		"export":           `export DISCORD_TOKEN="abc.DEF-1_2"`,
		"set":              "set DISCORD_TOKEN=abc.DEF-1_2",
		"spaces":           "  discord_token = ' abc.DEF-1_2 '  # the bot's\n",
		"curly quotes":     "DISCORD_TOKEN=“abc.DEF-1_2”",
		"Bot":              "DISCORD_TOKEN=Bot abc.DEF-1_2",
		"from a web page":  "DISCORD_TOKEN=bot\u00a0abc. DEF-1_2\u200b",
		"empty and remark": clean + "DATABASE_URL= # the default\n",
	} {
		t.Run(name, func(t *testing.T) {
			inEmptyFolder(t, file)
			wantSettings(t, defaults(func(*settings) {}))
		})
	}
}

func TestGoodValues(t *testing.T) {
	for line, change := range map[string]func(*settings){
		`DATABASE_URL=jocs d’ús/#1.db`:              func(s *settings) { s.database = `jocs d’ús/#1.db` },
		`DATABASE_URL=Postgres://me:pa$SW0RD@db/x`:  func(s *settings) { s.database = `postgres://me:pa$SW0RD@db/x` },
		`DATABASE_URL=postgresql:///x?host=/run/pg`: func(s *settings) { s.database = `postgresql:///x?host=/run/pg` },
		`DISCORD_API_URL=http://127.0.0.1:88/`:      func(s *settings) { s.apiURL = &url.URL{Scheme: "http", Host: "127.0.0.1:88"} },
		"LOG_LEVEL=Warning\nLOG_FORMAT=JSON":        func(s *settings) { s.logLevel, s.logJSON = slog.LevelWarn, true },
		`HTTP_ADDR=8080`:                            func(s *settings) { s.httpAddr = "127.0.0.1:8080" },
		`HTTP_ADDR=:8080`:                           func(s *settings) { s.httpAddr = ":8080" },
		`SHARD_COUNT=4`:                             func(s *settings) { s.shards.Count = 4 },
		"SHARD_COUNT=8\nSHARD_IDS=7, 0 – 2,1":       func(s *settings) { s.shards = domain.Shards{Count: 8, IDs: []int{0, 1, 2, 7}} },
	} {
		t.Run(line, func(t *testing.T) {
			inEmptyFolder(t, "DISCORD_TOKEN=abc.DEF-1_2\n"+line)
			wantSettings(t, defaults(change))
		})
	}
}

func TestEnvironmentWinsOverTheFile(t *testing.T) {
	inEmptyFolder(t, "DISCORD_TOKEN=old\nDATABASE_URL=games.db")
	t.Setenv("DISCORD_TOKEN", "\"abc.DEF-1_2\"\r")
	wantSettings(t, defaults(func(s *settings) { s.database, s.tokenHidden = "games.db", true }))
}

func TestBackslashesAreLiteral(t *testing.T) {
	inEmptyFolder(t, `DATABASE_URL="C:\new\data\parlor.db"`)
	if values, err := readDotenv(dotenvFile); values["DATABASE_URL"] != `C:\new\data\parlor.db` {
		t.Errorf("got %q, %v", values, err)
	}
}

func TestAFolderNamedDotenvIsIgnored(t *testing.T) {
	inEmptyFolder(t, "")
	if err := os.Mkdir(dotenvFile, 0o700); err != nil {
		t.Fatal(err)
	}
	t.Setenv("DISCORD_TOKEN", "abc.DEF-1_2")
	wantSettings(t, defaults(func(*settings) {}))
}

func TestWrongSettingsAreNamedAndNeverQuoted(t *testing.T) {
	for line, want := range map[string]string{
		`DISCORD_TOKEN="s3cret`:                      ".env, line 2",
		`s3cret`:                                     ".env, line 2",
		`$env:DISCORD_TOKEN="s3cret"`:                ".env, line 2",
		"A\x00=\x00s3cret":                           ".env is not plain text",
		`DISCORD_TOKEN=<s3cret>`:                     "DISCORD_TOKEN takes",
		`DATABASE_URL=mysql://me:s3cret@db/x`:        "DATABASE_URL takes",
		`DATABASE_URL=postgres:/me:s3cret@db/x`:      "DATABASE_URL takes",
		`DATABASE_URL=sqlite:s3cret.db`:              "DATABASE_URL takes",
		`DATABASE_URL=host=db password=s3cret`:       "DATABASE_URL takes",
		`DATABASE_URL=${s3cret}`:                     "DATABASE_URL takes",
		`DATABASE_URL=~/s3cret.db`:                   "DATABASE_URL takes",
		`DATABASE_URL=postgres://me:12/s3cret@db/x`:  "DATABASE_URL needs",
		`DATABASE_URL=postgres://me:my@s3cret@db/x`:  "DATABASE_URL needs",
		`DISCORD_API_URL=http://me:s3cret@127.0.0.1`: "DISCORD_API_URL takes",
		`DISCORD_API_URL=http://127.0.0.1/api/v10`:   "DISCORD_API_URL takes",
		`DISCORD_API_URL=127.0.0.1:88`:               "DISCORD_API_URL takes",
		`LOG_LEVEL=s3cret`:                           "LOG_LEVEL takes debug",
		`LOG_FORMAT=s3cret`:                          "LOG_FORMAT takes text or json",
		`HTTP_ADDR=http://127.0.0.1:80`:              "HTTP_ADDR takes",
		`HTTP_ADDR=99999`:                            "HTTP_ADDR takes",
		`SHARD_COUNT=0`:                              "SHARD_COUNT takes",
		`SHARD_IDS=0`:                                "SHARD_IDS needs SHARD_COUNT",
		"SHARD_COUNT=4\nSHARD_IDS=0-4":               "SHARD_IDS takes shards from 0 to 3",
		"SHARD_COUNT=4\nSHARD_IDS=3-1":               "SHARD_IDS takes",
		"SHARD_COUNT=4\nSHARD_IDS=,":                 "SHARD_IDS takes",
	} {
		t.Run(want, func(t *testing.T) {
			inEmptyFolder(t, "DISCORD_TOKEN=s3cret\n"+line)
			if _, err := loadSettings(); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "s3cret") {
				t.Errorf("%q gave %v", line, err)
			}
		})
	}
}

func TestExampleFileWorksWithEverySettingSwitchedOn(t *testing.T) {
	example, err := os.ReadFile("../.env.example")
	if err != nil {
		t.Fatal(err)
	}
	for _, found := range settingName.FindAllStringSubmatch(usage, -1) {
		if !strings.Contains(string(example), found[1]+"=") {
			t.Errorf("%s is missing", found[1])
		}
	}
	inEmptyFolder(t, regexp.MustCompile(`(?m)^#(\w)`).ReplaceAllString(string(example), "$1"))
	t.Setenv("DISCORD_TOKEN", "abc.DEF-1_2")
	wantSettings(t, defaults(func(s *settings) {
		s.httpAddr, s.shards = "127.0.0.1:8080", domain.Shards{Count: 8, IDs: []int{0, 1, 2, 3}}
	}))
}
