package tiles

import (
	"regexp"
	"slices"
	"testing"

	"parlor/engines/wordle/words"
)

func TestEveryTileHasItsOwnName(t *testing.T) {
	const mostEmojis = 2000 // of one Discord application
	if n := len(All()); n > mostEmojis {
		t.Errorf("there are %d tiles", n)
	}
	lowerCase := regexp.MustCompile(`^[a-z0-9_]{2,32}$`)
	for _, tile := range All() {
		if !lowerCase.MatchString(tile.Name()) {
			t.Errorf("%+v is named %q", tile, tile.Name())
		}
		if got, ok := Named(tile.Name()); !ok || got != tile {
			t.Errorf("Named(%q) = %+v, %t; want %+v", tile.Name(), got, ok, tile)
		}
	}
}

func TestEveryDictionaryHasItsTiles(t *testing.T) {
	all := All()
	for _, language := range words.All() {
		for _, letter := range language.Alphabet {
			for state := range Blank {
				if !slices.Contains(all, Tile{letter, state}) {
					t.Errorf("%s: %c has no tile in state %d", language.Code, letter, state)
				}
			}
		}
	}
}

// A bot finds its emojis by name, so a changed name would be uploaded again.
func TestNamesNeverChange(t *testing.T) {
	for tile, want := range map[Tile]string{
		{'A', Unused}: "k_a", {'Z', Absent}: "x_z", {'Ç', Present}: "y_cc", {'C', Correct}: "g_c",
		{'Ñ', PresentShaped}: "b_ud1", {'Ì', CorrectShaped}: "o_ucc", {State: Blank}: "box",
	} {
		if got := tile.Name(); got != want {
			t.Errorf("%+v is named %s, want %s", tile, got, want)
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
