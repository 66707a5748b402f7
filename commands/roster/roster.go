// Package roster draws lists of players that name everyone, as far as Discord's limits allow.
package roster

import (
	"sort"
	"strings"
	"unicode/utf8"

	"parlor/commands"
	"parlor/commands/text"
	"parlor/commands/view"
)

const (
	// mostCharacters is Discord's limit for an embed's description.
	mostCharacters = 4096
	// namesPerPage keeps a page of the whole list under that limit, however long each name is.
	namesPerPage = 80
)

var (
	more          = text.New("roster.more", "+{count} more")
	everyoneLabel = text.New("roster.everyone_label", "Everyone")
)

// Line is some text, and the players who follow it.
type Line struct {
	Text string
	// Names are as the players wrote them.
	Names []string
	// After ends the line.
	After string
}

// Plain returns lines that name nobody.
func Plain(texts ...string) []Line {
	lines := make([]Line, len(texts))
	for i, line := range texts {
		lines[i].Text = line
	}
	return lines
}

// draw names at most the given number of players, and counts the rest.
func (l Line) draw(v view.View, most int) string {
	var names []string
	for _, name := range l.Names[:min(most, len(l.Names))] {
		names = append(names, text.Short(name))
	}
	if left := len(l.Names) - len(names); left > 0 {
		names = append(names, v.Say(more, left))
	}
	return strings.TrimSpace(strings.Join([]string{l.Text, strings.Join(names, ", "), l.After}, " "))
}

func draw(v view.View, lines []Line, most int) string {
	drawn := make([]string, len(lines))
	for i, line := range lines {
		drawn[i] = line.draw(v, most)
	}
	return commands.Lines(drawn...)
}

// Fit returns an embed's description with every name. If they do not fit, it cuts the longest lines
// and also returns the button that opens the whole list, whose id pageID gives.
func Fit(v view.View, lines []Line, pageID func(page int) string) (description string, everyone []commands.Control) {
	longest := 0
	for _, line := range lines {
		longest = max(longest, len(line.Names))
	}
	// No name is shorter than a character and its comma and space.
	tooMany := sort.Search(min(longest, mostCharacters/3)+1, func(most int) bool {
		return utf8.RuneCountInString(draw(v, lines, most)) > mostCharacters
	})
	if whole := tooMany > longest; !whole {
		everyone = []commands.Control{commands.Button(v.Say(everyoneLabel), pageID(0))}
	}
	return draw(v, lines, max(0, tooMany-1)), everyone
}

// Page returns one page of the whole list, or the last if there are fewer.
func Page(v view.View, title string, lines []Line, page int64, pageID func(page int) string) commands.Message {
	pages := paginate(lines)
	at := int(min(page, int64(len(pages)-1)))
	description := draw(v, pages[at], namesPerPage)
	return commands.Card(title, description, commands.Gold, view.Pager(v, pageID(max(at-1, 0)), pageID(at+1), at > 0, at+1 < len(pages))...)
}

// paginate repeats a line's text on each page that its names run over.
func paginate(lines []Line) [][]Line {
	var pages [][]Line
	var page []Line
	room := namesPerPage
	for _, line := range lines {
		for len(line.Names) > room {
			if room > 0 {
				page = append(page, Line{line.Text, line.Names[:room], line.After})
			}
			line.Names = line.Names[room:]
			pages, page, room = append(pages, page), nil, namesPerPage
		}
		page, room = append(page, line), room-len(line.Names)
	}
	return append(pages, page)
}
