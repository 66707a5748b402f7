package bot

import (
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

var (
	anyLine = regexp.MustCompile(`[^\r\n]+`)
	// tokenLine captures the comment of a line that sets the token.
	tokenLine = regexp.MustCompile(`(?i)^[\s\pZ]*(?:(?:export|set)\s+)?DISCORD_TOKEN\s*[=:][^#]*(#.*)?$`)
)

// saveToken sets the token in a file of settings, and keeps its other lines. The file becomes UTF-8.
func saveToken(path, token string) error {
	text, err := readText(path)
	if err != nil {
		return err
	}
	return replaceFile(path, withToken(text, token))
}

func withToken(text, token string) string {
	setting, found := "DISCORD_TOKEN="+token, false
	text = anyLine.ReplaceAllStringFunc(text, func(line string) string {
		match := tokenLine.FindStringSubmatch(line)
		if match == nil {
			return line
		}
		found = true
		return strings.TrimSpace(setting + " " + match[1])
	})
	if found {
		return text
	}
	newline := "\n"
	if strings.Contains(text, "\r\n") {
		newline = "\r\n"
	}
	if text != "" && !strings.HasSuffix(text, "\n") {
		text += newline
	}
	return text + setting + newline
}

// replaceFile writes a file whole or not at all, with mode 0600. A symbolic link stays one.
func replaceFile(path, text string) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	file, err := os.CreateTemp(filepath.Dir(path), filepath.Base(path)+".*")
	if err != nil {
		return err
	}
	_, err = file.WriteString(text)
	err = errors.Join(err, file.Sync(), file.Close())
	if err == nil {
		err = os.Rename(file.Name(), path)
	}
	if err != nil {
		return errors.Join(err, os.Remove(file.Name()))
	}
	return nil
}
