package console

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// span matches each piece of inline markup that a view writes.
var span = regexp.MustCompile(strings.Join([]string{
	`\\[[:punct:]]`,           // an escape
	"`[^`]+`",                 // code
	`\*\*(?:\\.|[^\\])+?\*\*`, // bold, which an escaped star does not close
	`<(?:@&?|#)\d+>`,          // a member, a role or a channel
	`</[\w -]+:\d+>`,          // a command
	`<t:-?\d+:R>`,             // a relative time
	`<a?:\w+:\d+>`,            // a custom emoji
}, "|"))

// markup renders the part of Discord's formatting that the views use.
func (r renderer) markup(source string) (lines []string) {
	for line := range strings.Lines(printable(source)) {
		line = strings.TrimSuffix(line, "\n")
		if small, found := strings.CutPrefix(line, "-# "); found {
			line = r.paint(faint, r.inline(small))
		} else {
			line = r.inline(line)
		}
		lines = append(lines, line)
	}
	return lines
}

func (r renderer) inline(line string) string { return span.ReplaceAllStringFunc(line, r.span) }

func (r renderer) span(piece string) string {
	switch piece[0] {
	case '\\':
		return piece[1:]
	case '`':
		return r.paint(accent, piece[1:len(piece)-1])
	case '*':
		return r.paint(bold, r.inline(piece[2:len(piece)-2]))
	default:
		return r.tag(piece[1 : len(piece)-1])
	}
}

// tag renders what stands between angle brackets: a mention, a command, a time or an emoji.
func (r renderer) tag(tag string) string {
	if tag[0] == '@' || tag[0] == '#' {
		id, _ := strconv.ParseInt(strings.TrimLeft(tag, "@&#"), 10, 64) // out of range, it names nobody
		return r.paint(accent, tag[:1]+r.names.name(id))
	}
	parts := strings.Split(tag, ":")
	if tag[0] == '/' {
		return r.paint(accent, parts[0])
	}
	if parts[0] != "t" {
		return r.emoji(parts[1])
	}
	seconds, _ := strconv.ParseInt(parts[1], 10, 64) // out of range, it is the nearest time
	return relative(time.Unix(seconds, 0).Sub(r.now()))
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
