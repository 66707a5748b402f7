package commands

import (
	"strconv"
	"strings"
)

const (
	separator = ":"
	// base keeps several 64-bit numbers within the 100 characters of an id.
	base = 36
)

// ID names a control or a modal: its command, the action to run, and that action's arguments.
func ID(command, action string, args ...string) string {
	return strings.Join(append([]string{command, action}, args...), separator)
}

// Number writes a number as an argument of ID.
func Number[N ~int | ~int64 | ~uint8](n N) string { return strconv.FormatInt(int64(n), base) }

// Args are the arguments in an id. They may be forged, or left by an older release.
type Args []string

func parseID(id string) (command, action string, args Args) {
	parts := Args(strings.Split(id, separator))
	return parts.Text(0), parts.Text(1), parts[min(2, len(parts)):]
}

// Text returns an argument, or "" if it is missing.
func (a Args) Text(index int) string {
	if index >= len(a) {
		return ""
	}
	return a[index]
}

// Number reads an argument that Number wrote. Anything else is refused as ErrOutdated.
func (a Args) Number(index int) (int64, error) {
	n, err := strconv.ParseInt(a.Text(index), base, 64)
	if err != nil || n < 0 {
		return 0, ErrOutdated
	}
	return n, nil
}
