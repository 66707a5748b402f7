package tiles

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"testing"

	"golang.org/x/image/draw"
)

var darkEmbed, lightEmbed = rgb(0x2b2d31), rgb(0xf2f3f5)

func decode(t *testing.T, file []byte, err error) image.Image {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	picture, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

func render(t *testing.T, tile Tile) image.Image {
	t.Helper()
	file, err := new(Renderer).PNG(tile)
	return decode(t, file, err)
}

// paste draws a tile as Discord would, scaled into box.
func paste(t *testing.T, sheet draw.Image, box image.Rectangle, tile Tile) {
	t.Helper()
	picture := render(t, tile)
	draw.BiLinear.Scale(sheet, box, picture, picture.Bounds(), draw.Over, nil)
}

// inline draws a tile at the size of an emoji in a line of text.
func inline(t *testing.T, tile Tile, ground color.Color) image.Image {
	t.Helper()
	sheet := image.NewRGBA(image.Rect(0, 0, 22, 22))
	draw.Draw(sheet, sheet.Bounds(), image.NewUniform(ground), image.Point{}, draw.Src)
	paste(t, sheet, sheet.Bounds(), tile)
	return sheet
}

// pixelsApart counts the pixels whose greys differ by more than levels.
func pixelsApart(a, b image.Image, levels int) int {
	grey := func(c color.Color) int { return int(color.GrayModel.Convert(c).(color.Gray).Y) }
	count := 0
	for y := range a.Bounds().Dy() {
		for x := range a.Bounds().Dx() {
			if gap := grey(a.At(x, y)) - grey(b.At(x, y)); max(gap, -gap) > levels {
				count++
			}
		}
	}
	return count
}

func TestEveryTileIsADistinctSmallPicture(t *testing.T) {
	seen, renderer := map[string]Tile{}, new(Renderer)
	for _, tile := range All() {
		file, err := renderer.PNG(tile)
		picture := decode(t, file, err)
		if fresh, _ := new(Renderer).PNG(tile); !bytes.Equal(file, fresh) {
			t.Errorf("%s shows traces of the tile before it", tile.Name())
		}
		if picture.Bounds() != image.Rect(0, 0, 128, 128) || len(file) > 8<<10 {
			t.Errorf("%s is %v in %d bytes", tile.Name(), picture.Bounds(), len(file))
		}
		if fill := color.RGBAModel.Convert(picture.At(size/2, margin+2)); fill != tile.State.Color() {
			t.Errorf("%s is filled with %v, want %v", tile.Name(), fill, tile.State.Color())
		}
		if twin, ok := seen[string(file)]; ok {
			t.Errorf("%s looks like %s", tile.Name(), twin.Name())
		}
		seen[string(file)] = tile
	}
}

func TestATileShowsNothingOfTheOneBefore(t *testing.T) {
	var used Renderer
	for _, tile := range []Tile{{'W', Correct}, {'I', PresentShaped}, {State: Blank}} {
		got, err := used.PNG(tile)
		want, freshErr := new(Renderer).PNG(tile)
		if err != nil || freshErr != nil || !bytes.Equal(got, want) {
			t.Errorf("%s differs from a new renderer's (%v, %v)", tile.Name(), err, freshErr)
		}
	}
}

func TestLookalikeLettersDifferInline(t *testing.T) {
	for state := range Blank {
		for _, pair := range [][2]rune{{'C', 'Ç'}, {'O', 'Q'}} {
			a, b := inline(t, Tile{pair[0], state}, darkEmbed), inline(t, Tile{pair[1], state}, darkEmbed)
			if n := pixelsApart(a, b, 32); n < 6 {
				t.Errorf("state %d: %c differ in only %d pixels", state, pair, n)
			}
		}
	}
}

func TestColourBlindStatesDifferInGreyscale(t *testing.T) {
	states := []State{Unused, Absent, PresentShaped, CorrectShaped}
	for _, ground := range []color.Color{darkEmbed, lightEmbed} {
		for i, a := range states {
			for _, b := range states[:i] {
				if n := pixelsApart(inline(t, Tile{'E', a}, ground), inline(t, Tile{'E', b}, ground), 32); n < 60 {
					t.Errorf("on %v, states %d and %d differ in only %d pixels", ground, a, b, n)
				}
			}
		}
	}
}

func TestPNGRefusesWhatIsNotATile(t *testing.T) {
	for _, tile := range []Tile{{}, {'a', Correct}, {'7', Correct}, {'A', Blank}, {'A', Blank + 1}} {
		if _, err := new(Renderer).PNG(tile); err == nil {
			t.Errorf("%+v was drawn", tile)
		}
	}
}

func TestALetterThatTheFontLacksIsAnError(t *testing.T) {
	var r Renderer
	if err := r.loadFont(); err != nil {
		t.Fatal(err)
	}
	for letter, drawn := range map[rune]bool{'Ñ': true, 'か': false} {
		if err := drawLetter(image.NewRGBA(image.Rect(0, 0, size, size)), r.face, letter, white); (err == nil) != drawn {
			t.Errorf("%c: error %v", letter, err)
		}
	}
}

func BenchmarkPNG(b *testing.B) {
	b.ReportAllocs()
	renderer := new(Renderer)
	for b.Loop() {
		file, err := renderer.PNG(Tile{'Q', PresentShaped})
		if err != nil {
			b.Fatal(err)
		}
		b.ReportMetric(float64(len(file)), "file-bytes")
	}
}
