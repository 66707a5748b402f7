// Package roster draws lists of players that name everyone, as far as Discord's limits allow.
package roster

import (
	"slices"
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

// shownLine is a Line with its first names as a message shows them.
type shownLine struct {
	Line
	shown []string
}

// show takes a name from each line in turn, until they alone would fill a description, so that
// its cost does not grow with a crowd. It also returns the most that it took from one line.
func show(lines []Line) (all []shownLine, most int) {
	for _, line := range lines {
		all = append(all, shownLine{Line: line})
	}
	hasMore := func(line Line) bool { return len(line.Names) > most }
	for length := 0; length <= mostCharacters && slices.ContainsFunc(lines, hasMore); most++ {
		for i, line := range lines {
			if hasMore(line) {
				name := text.Short(line.Names[most])
				all[i].shown = append(all[i].shown, name)
				length += utf8.RuneCountInString(name) + 1
			}
		}
	}
	return all, most
}

// draw names at most the given number of players, and counts the rest.
func (l shownLine) draw(v view.View, most int) string {
	names := slices.Clip(l.shown[:min(most, len(l.shown))])
	if left := len(l.Names) - len(names); left > 0 {
		names = append(names, v.Say(more, left))
	}
	return strings.TrimSpace(strings.Join([]string{l.Text, strings.Join(names, ", "), l.After}, " "))
}

func draw(v view.View, lines []shownLine, most int) string {
	drawn := make([]string, len(lines))
	for i, line := range lines {
		drawn[i] = line.draw(v, most)
	}
	return commands.Lines(drawn...)
}

// Fit returns an embed's description with every name. If they do not fit, it cuts the longest lines
// and also returns the button that opens the whole list, whose id pageID gives.
func Fit(v view.View, lines []Line, pageID func(page int) string) (description string, everyone []commands.Control) {
	shown, most := show(lines)
	fits := func(most int) bool { return utf8.RuneCountInString(draw(v, shown, most)) <= mostCharacters }
	if !fits(most) {
		most = max(0, sort.Search(most, func(most int) bool { return !fits(most) })-1)
		everyone = []commands.Control{commands.Button(v.Say(everyoneLabel), pageID(0))}
	}
	return draw(v, shown, most), everyone
}

// Page returns one page of the whole list, or the last if there are fewer.
func Page(v view.View, title string, lines []Line, page int64, pageID func(page int) string) commands.Message {
	pages := paginate(lines)
	at := int(min(page, int64(len(pages)-1)))
	shown, most := show(pages[at])
	description := draw(v, shown, most)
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
