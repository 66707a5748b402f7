package tiles

import (
	"fmt"
	"image"
	"image/color"

	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

// Sizes in pixels.
const (
	size     = 128
	margin   = 5 // Discord sets emojis edge to edge, so each brings its own gap
	side     = size - 2*margin
	fontSize = 86
	inkFloor = 112 // no ink goes lower
)

func drawShape(picture *image.RGBA, path *vector.Rasterizer, s style) {
	path.Reset(size, size)
	traceSquare(path, margin, size-margin, margin, size-margin, s.radius)
	if s.outline > 0 {
		// Traced the other way round, the inner square cuts a hole.
		near, far := margin+s.outline, size-margin-s.outline
		traceSquare(path, far, near, near, far, 0)
	}
	path.Draw(picture, picture.Bounds(), image.NewUniform(s.fill), image.Point{})
}

// traceSquare adds a square with corners of radius r, starting along its top
// edge from x0 to x1.
func traceSquare(path *vector.Rasterizer, x0, x1, y0, y1, r float32) {
	const bend = 0.4477 // puts a cubic curve's control points on a quarter circle
	c := r * bend
	path.MoveTo(x0+r, y0)
	path.LineTo(x1-r, y0)
	path.CubeTo(x1-c, y0, x1, y0+c, x1, y0+r)
	path.LineTo(x1, y1-r)
	path.CubeTo(x1, y1-c, x1-c, y1, x1-r, y1)
	path.LineTo(x0+r, y1)
	path.CubeTo(x0+c, y1, x0, y1-c, x0, y1-r)
	path.LineTo(x0, y0+r)
	path.CubeTo(x0, y0+c, x0+c, y0, x0+r, y0)
	path.ClosePath()
}

// drawLetter centres the letter's ink from side to side, on a baseline that
// all letters share unless their tail would reach the tile's edge.
func drawLetter(picture *image.RGBA, face font.Face, letter rune, ink color.Color) error {
	if _, ok := face.GlyphAdvance(letter); !ok {
		return fmt.Errorf("the font has no %c", letter)
	}
	bounds, _ := font.BoundString(face, string(letter))
	pen := font.Drawer{Dst: picture, Src: image.NewUniform(ink), Face: face}
	pen.Dot.X = (fixed.I(size) - bounds.Min.X - bounds.Max.X) / 2
	pen.Dot.Y = fixed.I((size + face.Metrics().CapHeight.Round()) / 2)
	pen.Dot.Y = min(pen.Dot.Y, fixed.I(inkFloor)-bounds.Max.Y)
	pen.DrawString(string(letter))
	return nil
}
