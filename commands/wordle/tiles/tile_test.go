package tiles

import (
	"regexp"
	"testing"
)

func TestEveryTileHasItsOwnName(t *testing.T) {
	if got, want := len(All()), 27*6+1; got != want {
		t.Errorf("there are %d tiles, want %d", got, want)
	}
	lowerCase := regexp.MustCompile(`^[a-z_]{3,4}$`)
	for _, tile := range All() {
		if !lowerCase.MatchString(tile.Name()) {
			t.Errorf("%+v is named %q", tile, tile.Name())
		}
		if got, ok := Named(tile.Name()); !ok || got != tile {
			t.Errorf("Named(%q) = %+v, %t; want %+v", tile.Name(), got, ok, tile)
		}
	}
}

func TestOtherEmojisAreNotTiles(t *testing.T) {
	for _, name := range []string{"", "g_", "g_ab", "G_A", "party"} {
		if tile, ok := Named(name); ok {
			t.Errorf("Named(%q) = %+v", name, tile)
		}
	}
}
