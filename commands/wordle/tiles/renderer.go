package tiles

import (
	"bytes"
	_ "embed" // for the font
	"fmt"
	"image"
	"image/png"
	"slices"

	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/vector"
)

//go:embed font/LibreFranklin-Bold.ttf
var fontFile []byte

// FontLicence must go with every copy of the font.
//
//go:embed font/OFL.txt
var FontLicence string

// Renderer draws tiles, and loads the font for the first. The zero value is
// ready. It is not safe for concurrent use.
type Renderer struct {
	face font.Face
	// The rest is reused, or each tile would leave a megabyte of garbage: see BenchmarkPNG.
	picture *image.RGBA
	path    vector.Rasterizer
	buffer  oneBuffer
}

// oneBuffer is a png.EncoderBufferPool for one picture at a time.
type oneBuffer struct{ buffer png.EncoderBuffer }

func (o *oneBuffer) Get() *png.EncoderBuffer { return &o.buffer }
func (*oneBuffer) Put(*png.EncoderBuffer)    {}

// PNG draws a tile, 128 pixels square, on a transparent ground.
func (r *Renderer) PNG(t Tile) ([]byte, error) {
	if !slices.Contains(All(), t) {
		return nil, fmt.Errorf("no tile has letter %q in state %d", t.Letter, t.State)
	}
	if r.picture == nil {
		r.picture = image.NewRGBA(image.Rect(0, 0, size, size))
	}
	picture, style := r.picture, styles[t.State]
	clear(picture.Pix)
	drawShape(picture, &r.path, style)
	if t.State != Blank {
		if err := r.loadFont(); err != nil {
			return nil, fmt.Errorf("load the tiles' font: %w", err)
		}
		if err := drawLetter(picture, r.face, t.Letter, style.ink); err != nil {
			return nil, fmt.Errorf("draw tile %s: %w", t.Name(), err)
		}
	}
	var file bytes.Buffer
	encoder := png.Encoder{BufferPool: &r.buffer}
	if err := encoder.Encode(&file, picture); err != nil {
		return nil, fmt.Errorf("encode tile %s: %w", t.Name(), err)
	}
	return file.Bytes(), nil
}

func (r *Renderer) loadFont() error {
	if r.face != nil {
		return nil
	}
	typeface, err := opentype.Parse(fontFile)
	if err != nil {
		return err
	}
	r.face, err = opentype.NewFace(typeface, &opentype.FaceOptions{Size: fontSize, DPI: 72})
	return err
}
