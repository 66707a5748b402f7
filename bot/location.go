package bot

import (
	"errors"
	"fmt"
	"os"
	"regexp"
	"runtime"
	"strings"
)

// notAPath matches a URL, a connection string or a leading ~ or variable, but not a Windows drive.
var notAPath = regexp.MustCompile(`^[\w+.-]{2,}:|://|(?i:(^|[\s;])(host|server|dbname|user|password)\s*=)|^[~$:]|^$`)

// locationMistake is a common way to miswrite DATABASE_URL.
type locationMistake struct {
	pattern *regexp.Regexp
	cause   string
	// inURL is set if it applies to PostgreSQL URLs as well as paths. fineOn is a GOOS where it is no mistake.
	inURL  bool
	fineOn string
}

var locationMistakes = []locationMistake{
	{pattern: regexp.MustCompile(`\s#`), inURL: true, cause: "has a comment after it, which Docker and systemd pass on: put that on a line of its own"},
	{pattern: regexp.MustCompile(`\$[{(]|\{\{`), inURL: true, cause: unexpanded},
	{pattern: regexp.MustCompile("\\$[A-Za-z_]|%[A-Za-z_]\\w*%|`|<.*>|^(?i:undefined|null|none|nil)$"), cause: unexpanded},
	{pattern: regexp.MustCompile(`^(?i:export |set )?\w+\s*=|^=|\s[A-Z_]+=`), cause: "has a NAME= in it: write one setting a line, and its name once"},
	{pattern: regexp.MustCompile(`\?\w+=`), cause: "has options after a ?, and an SQLite file takes none"},
	{pattern: regexp.MustCompile(`(?i)\.(db|sqlite3?)[\s#;,"'][^/]*$`), cause: "has text after the file's name, such as a comment or a comma"},
	{pattern: regexp.MustCompile(`["“”]`), cause: "has a quotation mark in it"},
	{pattern: regexp.MustCompile(`[\p{Cc}\p{Cf}\x{FFFD}]`), cause: "has a character that is invisible or not UTF-8: type it again, and save it as UTF-8"},
	{pattern: regexp.MustCompile(`^[\w.-]+@[\w.-]+(:\d+)?/\w+$|^(?i:postgres(ql)?)//`), cause: "looks like a PostgreSQL URL without its postgres://"},
	{pattern: regexp.MustCompile(`\\|^[A-Za-z]:/`), fineOn: "windows", cause: "is a Windows path, and this is not Windows"},
	{pattern: regexp.MustCompile(`[/\\]\.?$`), cause: "names a folder: add the name of a file, such as parlor.db"},
}

const unexpanded = "has a variable or a placeholder that nothing filled in: write the value itself"

// parseLocation refuses what would otherwise become an oddly named file, perhaps with a password in its name.
func parseLocation(location string) (string, error) {
	scheme, rest, _ := strings.Cut(location, "://")
	scheme = strings.ToLower(scheme)
	if rest == "" || scheme != "postgres" && scheme != "postgresql" {
		return location, checkPath(location)
	}
	for _, m := range locationMistakes {
		if m.inURL && m.pattern.MatchString(rest) {
			return "", errors.New(m.cause)
		}
	}
	// Read wrongly, part of a password would be taken for a host or a database, and appear in errors.
	if at := strings.LastIndex(rest, "@"); at >= 0 && strings.ContainsAny(rest[:at], "@/?#") {
		return "", errors.New("needs @, /, ? and # in a password written as %40, %2F, %3F and %23")
	}
	return scheme + "://" + rest, nil
}

func checkPath(path string) error {
	if notAPath.MatchString(path) {
		return errors.New("takes the path of an SQLite file, without ~ or variables, or a URL like postgres://user:password@host/database")
	}
	// A file that exists holds somebody's games, however it came by its name.
	if _, err := os.Stat(path); err == nil {
		return nil
	}
	for _, m := range locationMistakes {
		if m.fineOn != runtime.GOOS && m.pattern.MatchString(path) {
			return fmt.Errorf("%s. No database was created", m.cause)
		}
	}
	return nil
}
