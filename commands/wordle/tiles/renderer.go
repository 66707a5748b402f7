package tiles

import (
	"image"
	"image/png"

	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/vector"
)

// Renderer draws tile after tile with the same megabyte of buffers. The zero value is ready.
type Renderer struct {
	picture    *image.RGBA
	path       vector.Rasterizer
	face       font.Face
	compressor spareBuffer
}

func (e *Renderer) setUp() error {
	if e.face != nil {
		return nil
	}
	typeface, err := opentype.Parse(fontFile)
	if err != nil {
		return err
	}
	e.picture = image.NewRGBA(image.Rect(0, 0, size, size))
	e.face, err = opentype.NewFace(typeface, &opentype.FaceOptions{Size: fontSize, DPI: 72})
	return err
}

// spareBuffer is the PNG encoder's pool, of one.
type spareBuffer struct{ buffer *png.EncoderBuffer }

func (s *spareBuffer) Get() *png.EncoderBuffer       { return s.buffer }
func (s *spareBuffer) Put(buffer *png.EncoderBuffer) { s.buffer = buffer }
