// Package tiles draws Wordle's lettered tiles as pictures for Discord's
// application emojis, and remembers the emojis once they exist.
package tiles

import (
	"fmt"
	"image/color"
	"slices"
	"strings"

	"parlor/engines/wordle/words"
)

// State is what a tile says about its letter.
type State uint8

// The shaped states are the colour-blind style: an orange square for a letter
// in its place, and a blue disc for one that belongs elsewhere.
const (
	Unused State = iota // a key that has not been tried
	Absent
	Present
	Correct
	PresentShaped
	CorrectShaped
	Blank // a square that has not been played; it has no letter
)

// Color returns the tile's fill, or for Blank its outline.
func (s State) Color() color.RGBA { return styles[s].fill }

// Tile is a letter of some dictionary, in a state. The Blank tile's Letter is 0.
type Tile struct {
	Letter rune
	State  State
}

// All returns every tile, always in the same order.
func All() []Tile {
	var all []Tile
	alphabet := letters()
	for state := range Blank {
		for _, letter := range alphabet {
			all = append(all, Tile{letter, state})
		}
	}
	return append(all, Tile{State: Blank})
}

// letters returns the letters of every dictionary, once each.
func letters() []rune {
	var all []rune
	for _, language := range words.All() {
		for _, letter := range language.Alphabet {
			if !slices.Contains(all, letter) {
				all = append(all, letter)
			}
		}
	}
	return all
}

// Name returns the tile's emoji name, which is unique even ignoring case. It is
// short because each tile on a board counts towards the message's length.
func (t Tile) Name() string {
	prefix := styles[t.State].prefix
	switch {
	case t.Letter == 0:
		return prefix
	case 'A' <= t.Letter && t.Letter <= 'Z':
		return prefix + strings.ToLower(string(t.Letter))
	case t.Letter == 'Ç':
		return prefix + "cc" // the name that running bots have uploaded it under
	default:
		return fmt.Sprintf("%su%x", prefix, t.Letter) // Discord takes only ASCII
	}
}

// Named returns the tile whose Name is name.
func Named(name string) (Tile, bool) {
	all := All()
	i := slices.IndexFunc(all, func(t Tile) bool { return t.Name() == name })
	if i < 0 {
		return Tile{}, false
	}
	return all[i], true
}
