package tiles

import (
	"bytes"
	"flag"
	"image"
	"image/color"
	"image/png"
	"os"
	"testing"

	"golang.org/x/image/draw"
)

var update = flag.Bool("update", false, "rewrite docs/tiles.png")

const docsPicture = "../../../docs/tiles.png"

// pasteRows draws rows of letters centred in area, from its top.
func pasteRows(t *testing.T, sheet draw.Image, area image.Rectangle, pixels int, rows []string, tile func(letter rune, x, y int) Tile) {
	t.Helper()
	for y, row := range rows {
		letters := []rune(row)
		left := area.Min.X + (area.Dx()-len(letters)*pixels)/2
		for x, letter := range letters {
			corner := image.Pt(left+x*pixels, area.Min.Y+y*pixels)
			paste(t, sheet, image.Rect(0, 0, pixels, pixels).Add(corner), tile(letter, x, y))
		}
	}
}

// pasteGame draws a board of large emojis above a keyboard of small ones.
func pasteGame(t *testing.T, sheet draw.Image, area image.Rectangle, ground color.Color, present, correct State) {
	t.Helper()
	draw.Draw(sheet, area, image.NewUniform(ground), image.Point{}, draw.Src)
	board := []string{"CRANE", "SPILT", "HOTEL", "TOWEL", "     ", "     "}
	marks := []string{"....y", "...yy", ".gygg", "ggggg"}
	states := map[byte]State{'.': Absent, 'y': present, 'g': correct}
	keys := map[rune]State{}

	area.Min.Y += 16
	pasteRows(t, sheet, area, 48, board, func(letter rune, x, y int) Tile {
		if letter == ' ' {
			return Tile{State: Blank}
		}
		keys[letter] = states[marks[y][x]]
		return Tile{letter, keys[letter]}
	})
	area.Min.Y += len(board)*48 + 14
	pasteRows(t, sheet, area, 22, []string{"QWERTYUIOP", "ASDFGHJKLÇ", "ZXCVBNM"}, func(letter rune, _, _ int) Tile {
		return Tile{letter, keys[letter]}
	})
}

func TestDocsPictureIsCurrent(t *testing.T) {
	const width, height = 272, 400
	sheet := image.NewRGBA(image.Rect(0, 0, 2*width, height))
	pasteGame(t, sheet, image.Rect(0, 0, width, height), darkEmbed, Present, Correct)
	pasteGame(t, sheet, image.Rect(width, 0, 2*width, height), lightEmbed, PresentShaped, CorrectShaped)
	if *update {
		var file bytes.Buffer
		if err := png.Encode(&file, sheet); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(docsPicture, file.Bytes(), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	file, err := os.ReadFile(docsPicture)
	// Processors round the edges of curves differently.
	if n := pixelsApart(sheet, decode(t, file, err), 4); n > 0 {
		t.Errorf("%d pixels of %s are stale: run go test ./commands/wordle/tiles -update", n, docsPicture)
	}
}
