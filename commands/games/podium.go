package games

import (
	"fmt"

	"parlor/commands/roster"
	"parlor/engines/league"
)

// Podium returns a line for each of a ranking's first places, with everyone who shares it.
func Podium(rows []league.Standing, places int) (lines []roster.Line) {
	for i, row := range rows {
		if row.Place > places {
			break
		}
		if i == 0 || row.Place != rows[i-1].Place {
			lines = append(lines, roster.Line{Text: Place(row.Place), After: fmt.Sprintf("· **%d**", row.Points)})
		}
		last := &lines[len(lines)-1]
		last.Names = append(last.Names, row.Name)
	}
	return lines
}
