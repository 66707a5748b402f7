package tiles

import (
	"image/png"
	"sync"
)

// encoder reuses its compressor, which would otherwise be four fifths of what
// a tile allocates. The pool lets it go once the tiles are drawn.
var encoder = png.Encoder{BufferPool: new(bufferPool)}

type bufferPool struct{ pool sync.Pool }

func (p *bufferPool) Get() *png.EncoderBuffer {
	buffer, _ := p.pool.Get().(*png.EncoderBuffer)
	return buffer
}

func (p *bufferPool) Put(buffer *png.EncoderBuffer) { p.pool.Put(buffer) }
