package tiles

import "sync/atomic"

// Set holds the tiles' emojis: all of them or none, so that no board mixes
// tiles with plain squares. The zero Set is empty. It is safe for concurrent use.
type Set struct {
	markup atomic.Pointer[map[Tile]string]
}

// Install takes emoji ids by name and reports whether every tile has one. If
// not, it empties the set. Names that are not tiles' are ignored.
func (s *Set) Install(ids map[string]string) bool {
	markup := make(map[Tile]string)
	for _, tile := range All() {
		name := tile.Name()
		if ids[name] == "" {
			s.markup.Store(nil)
			return false
		}
		markup[tile] = "<:" + name + ":" + ids[name] + ">"
	}
	s.markup.Store(&markup)
	return true
}

// Markup returns the text that shows each tile in a message, or nil while the
// set is empty. The map is shared and never changes: callers only read it.
func (s *Set) Markup() map[Tile]string {
	if markup := s.markup.Load(); markup != nil {
		return *markup
	}
	return nil
}
