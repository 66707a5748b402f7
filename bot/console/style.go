package console

import (
	"fmt"
	"regexp"
	"strings"
	"time"
	"unicode"

	"github.com/rivo/uniseg"

	"parlor/commands/wordle/tiles"
)

// style is the parameters of the escape codes that turn a colour or bold on and off.
type style struct{ on, off string }

var (
	bold   = style{"1", "22"}
	faint  = foreground(245)
	accent = foreground(75)

	tileStyles = map[tiles.State]style{
		tiles.Unused:        filled(16, 252),
		tiles.Absent:        filled(231, 239),
		tiles.Present:       filled(16, 178),
		tiles.Correct:       filled(231, 28),
		tiles.PresentShaped: filled(231, 32),
		tiles.CorrectShaped: filled(16, 208),
		tiles.Blank:         filled(245, 236),
	}

	escapeCode = regexp.MustCompile("\x1b\\[[0-9;]*m")
)

// foreground and filled take colours from the 256 that nearly every terminal has.
func foreground(color int) style { return style{fmt.Sprint("38;5;", color), "39"} }

func filled(text, fill int) style {
	return style{fmt.Sprintf("1;38;5;%d;48;5;%d", text, fill), "22;39;49"}
}

// nearest returns the foreground closest to a colour such as 0x569a50, from the palette's 6×6×6 cube.
func nearest(rgb int) style {
	level := func(shift int) int { return max(0, rgb>>shift&0xff-35) / 40 }
	return foreground(16 + 36*level(16) + 6*level(8) + level(0))
}

// renderer turns messages into what is printed.
type renderer struct {
	color bool
	names directory
	now   func() time.Time
}

func (r renderer) paint(s style, text string) string {
	if !r.color || text == "" {
		return text
	}
	on, off := "\x1b["+s.on+"m", "\x1b["+s.off+"m"
	// A nested style with the same off code would end this one early, so turn this one on there instead.
	return on + strings.ReplaceAll(text, off, on) + off
}

// tiles returns the set that boards are drawn with. Without colours it is empty, and they use squares.
func (r renderer) tiles() *tiles.Set {
	set := new(tiles.Set)
	if r.color {
		ids := map[string]string{}
		for i, tile := range tiles.All() {
			ids[tile.Name()] = fmt.Sprint(i + 1)
		}
		set.Install(ids)
	}
	return set
}

// emoji draws a tile, and names any other custom emoji.
func (r renderer) emoji(name string) string {
	tile, isTile := tiles.Named(name)
	face := " " + string(tile.Letter) + " "
	switch {
	case !isTile || !r.color:
		return ":" + name + ":"
	case tile.State == tiles.Blank:
		face = " · "
	case tile.State == tiles.PresentShaped:
		face = "(" + string(tile.Letter) + ")"
	}
	return r.paint(tileStyles[tile.State], face)
}

// printable drops whatever could steer a terminal or hide in it. Only line breaks stay.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\t':
			return ' '
		case r != '\n' && unicode.IsControl(r), unicode.Is(unicode.Bidi_Control, r), r == '\u200b', r == '\ufeff':
			return -1
		}
		return r
	}, text)
}

// columns is how wide painted text is on the screen.
func columns(text string) int { return uniseg.StringWidth(escapeCode.ReplaceAllString(text, "")) }

// wrap fills lines of the given width with pieces, one space apart. A width under 1 is endless.
func wrap(pieces []string, width int) (lines []string) {
	used := 0
	for i, piece := range pieces {
		needs := columns(piece)
		used += 1 + needs
		if i == 0 || width > 0 && used > width {
			lines, used = append(lines, piece), needs
		} else {
			lines[len(lines)-1] += " " + piece
		}
	}
	return lines
}
