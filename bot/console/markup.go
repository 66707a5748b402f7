package console

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// inner is the text between two marks, in which an escaped mark closes nothing.
const inner = `(?:\\.|[^\\])+?`

var (
	heading = regexp.MustCompile(`^#{1,3} `)
	// span matches each piece of Discord's inline markup. What follows tells them apart by their start.
	span = regexp.MustCompile(strings.Join([]string{
		`\\[[:punct:]]`,
		"`[^`]+`",
		`<(?:@!?|#)\d+>`, `<t:-?\d+(?::\w)?>`, `<a?:\w+:\d+>`,
		`\[` + inner + `\]\(<?https?://[^\s)]+\)`, `https?://[^\s<]+`,
		`\*\*` + inner + `\*\*`, `__` + inner + `__`, `~~` + inner + `~~`, `\|\|` + inner + `\|\|`,
		`\*(?:\\.|[^\\*\s])(?:\\.|[^\\*])*\*`, `\b_` + inner + `_\b`,
	}, "|"))

	// emphases are in the order in which to try them.
	emphases = []struct {
		mark  string
		style style
	}{{"**", bold}, {"__", underline}, {"~~", struck}, {"||", plain}, {"*", italic}, {"_", italic}, {"`", accent}}
)

// markup renders a text that Discord would format.
func (p page) markup(source string) (lines []string) {
	fenced := false
	for line := range strings.Lines(printable(source)) {
		line = strings.TrimSuffix(line, "\n")
		switch {
		case strings.HasPrefix(line, "```"):
			fenced = !fenced
			continue
		case fenced:
		case heading.MatchString(line):
			line = p.paint(bold, p.inline(heading.ReplaceAllString(line, "")))
		case strings.HasPrefix(line, "-# "):
			line = p.paint(faint, p.inline(line[len("-# "):]))
		default:
			line = p.inline(line)
		}
		lines = append(lines, line)
	}
	return lines
}

func (p page) inline(line string) string { return span.ReplaceAllStringFunc(line, p.span) }

func (p page) span(piece string) string {
	for _, e := range emphases {
		if rest, found := strings.CutPrefix(piece, e.mark); found && strings.HasSuffix(rest, e.mark) {
			if rest = strings.TrimSuffix(rest, e.mark); e.mark != "`" {
				rest = p.inline(rest)
			}
			return p.paint(e.style, rest)
		}
	}
	switch piece[0] {
	case '\\':
		return piece[1:]
	case '<':
		return p.tag(piece[1 : len(piece)-1])
	case '[':
		at := strings.LastIndex(piece, "](")
		return p.inline(piece[1:at]) + " " + p.paint(faint, "("+strings.Trim(piece[at+2:], "<>)")+")")
	}
	return piece
}

// tag renders what stands between angle brackets: a mention, a time or an emoji.
func (p page) tag(tag string) string {
	if tag[0] == '@' || tag[0] == '#' {
		id, _ := strconv.ParseInt(strings.TrimLeft(tag, "@!#"), 10, 64) // out of range, it names nobody
		return p.paint(accent, tag[:1]+p.names.name(id))
	}
	parts := strings.Split(tag, ":")
	if parts[0] != "t" {
		return p.emoji(parts[1])
	}
	seconds, _ := strconv.ParseInt(parts[1], 10, 64) // out of range, it is the nearest time
	now := p.now()
	switch moment := time.Unix(seconds, 0).In(now.Location()); parts[len(parts)-1] {
	case "R":
		return relative(moment.Sub(now))
	case "t", "T":
		return moment.Format("15:04")
	case "d", "D":
		return moment.Format("2 Jan 2006")
	default:
		return moment.Format("2 Jan 2006 15:04")
	}
}

func relative(ahead time.Duration) string {
	unit, name := time.Minute, "minute"
	switch distance := ahead.Abs(); {
	case distance < 30*time.Second:
		return "just now"
	case distance >= 36*time.Hour:
		unit, name = 24*time.Hour, "day"
	case distance >= 59*time.Minute:
		unit, name = time.Hour, "hour"
	}
	count := int(ahead.Abs().Round(unit) / unit)
	if count != 1 {
		name += "s"
	}
	if ahead < 0 {
		return fmt.Sprintf("%d %s ago", count, name)
	}
	return fmt.Sprintf("in %d %s", count, name)
}
