package commands

import (
	"strconv"
	"strings"
	"time"

	"parlor/engines/domain"
)

// The colours of an embed's edge.
const (
	Blue  = 0x5865F2
	Green = 0x538D4E
	Grey  = 0x818384
	Gold  = 0xC9B458
)

// Mention returns the markup that shows a member as a link.
func Mention(user domain.UserID) string { return "<@" + strconv.FormatInt(int64(user), 10) + ">" }

// Relative returns the markup that each client shows as "in 5 minutes" or "2 days ago".
func Relative(t time.Time) string { return "<t:" + strconv.FormatInt(t.Unix(), 10) + ":R>" }

// Bar is one line of a Chart.
type Bar struct {
	Label string
	Count int
}

// chartWidth leaves room for a label and a count on a phone's line.
const chartWidth = 8

// Chart draws counts as bars of squares, to the scale of the largest. Any count above zero shows.
func Chart(bars []Bar, square string) string {
	most := 1
	for _, bar := range bars {
		most = max(most, bar.Count)
	}
	lines := make([]string, len(bars))
	for i, bar := range bars {
		drawn := strings.Repeat(square, (bar.Count*chartWidth+most-1)/most)
		lines[i] = strings.TrimSpace("`"+bar.Label+"` "+drawn) + " " + strconv.Itoa(bar.Count)
	}
	return Lines(lines...)
}

// Small makes a line small and grey.
func Small(line string) string { return "-# " + line }

// Lines joins the lines of a text.
func Lines(lines ...string) string { return strings.Join(lines, "\n") }

// Dotted joins the parts of one line.
func Dotted(parts ...string) string { return strings.Join(parts, " · ") }

// RoleMention returns the markup that shows a role. The role with the server's own id is everyone's.
func RoleMention(server domain.ServerID, role domain.RoleID) string {
	if int64(role) == int64(server) {
		return "@everyone"
	}
	return "<@&" + strconv.FormatInt(int64(role), 10) + ">"
}
