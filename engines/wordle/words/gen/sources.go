package main

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"strings"
)

// readAll joins the files that match a pattern, of which there must be at least one.
// The Dutch ligature ĳ comes out as two letters, as the other sources spell it.
func readAll(files fs.FS, pattern string) (string, error) {
	names, err := fs.Glob(files, pattern)
	if err != nil {
		return "", err
	}
	if len(names) == 0 {
		return "", fmt.Errorf("%s: %w", pattern, fs.ErrNotExist)
	}
	var text strings.Builder
	for _, name := range names {
		data, err := fs.ReadFile(files, name)
		if err != nil {
			return "", err
		}
		text.Write(data)
		text.WriteByte('\n')
	}
	return strings.ReplaceAll(text.String(), "ĳ", "ij"), nil
}

func readJSON[T any](files fs.FS, name string) (value T, err error) {
	data, err := fs.ReadFile(files, name)
	if err != nil {
		return value, err
	}
	if err := json.Unmarshal(data, &value); err != nil {
		return value, fmt.Errorf("%s: %w", name, err)
	}
	return value, nil
}

// readList returns the playable lines of a file.
func readList(l language, files fs.FS, name string) (set, error) {
	text, err := readAll(files, name)
	return l.playableOf(strings.SplitSeq(text, "\n")), err
}
