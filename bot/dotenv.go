package bot

import (
	"errors"
	"fmt"
	"os"
	"regexp"
	"strings"

	"github.com/joho/godotenv"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const dotenvFile = ".env"

var (
	// godotenv would expand $ and \, and so spoil passwords and Windows paths. It sees private-use
	// characters in their place.
	hideEscapes    = strings.NewReplacer("$", "\ue000", `\`, "\ue001", "\r\n", "\n", "\r", "\n")
	restoreEscapes = strings.NewReplacer("\ue000", "$", "\ue001", `\`)
	// commented captures an unquoted setting up to its comment. godotenv would cut only at the last #.
	commented = regexp.MustCompile(`^([^=:]*[=:][\s\pZ]*[^\s\pZ"'].*?)[\s\pZ]#.*`)
)

// readText returns a file as UTF-8, or "" if there is none.
func readText(path string) (string, error) {
	// Docker makes a folder when it mounts a file that is missing.
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return "", nil
	}
	saved, err := os.ReadFile(path)
	if errors.Is(err, os.ErrNotExist) {
		return "", nil
	}
	if err != nil {
		return "", err
	}
	text, _, err := transform.String(unicode.BOMOverride(transform.Nop), string(saved))
	if err != nil || strings.ContainsRune(text, 0) {
		return "", fmt.Errorf("%s is not plain text: save it as UTF-8", path)
	}
	return text, nil
}

// readDotenv returns the settings in a file, which need not exist. Values are taken literally.
func readDotenv(path string) (map[string]string, error) {
	text, err := readText(path)
	if err != nil {
		return nil, err
	}
	values := map[string]string{}
	// Line by line, an error can name its line. godotenv's own message quotes the file, secrets and all.
	for i, line := range strings.Split(hideEscapes.Replace(text), "\n") {
		line = commented.ReplaceAllString(line, "$1")
		parsed, err := godotenv.Unmarshal(strings.TrimSpace(line) + "\n")
		if _, nameless := parsed[""]; err != nil || nameless {
			return nil, fmt.Errorf("%s, line %d: write NAME=value, and close any quotes", path, i+1)
		}
		for name, value := range parsed {
			if strings.HasPrefix(value, "#") {
				value = "" // a comment after an empty value
			}
			values[strings.TrimPrefix(strings.ToUpper(name), "SET ")] = restoreEscapes.Replace(value)
		}
	}
	return values, nil
}
