package roster

import (
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"

	"parlor/commands/text"
	"parlor/commands/view"
)

var english = view.View{Language: text.English}

func noID(int) string { return "" }

// crowd spreads players over seven lines.
func crowd(players int) []Line {
	lines := Plain("1", "2", "3", "4", "5", "6", "X")
	for i := range players {
		lines[i%7].Names = append(lines[i%7].Names, fmt.Sprintf("émile%04d", i))
	}
	return lines
}

func TestFitNamesAsManyAsItCan(t *testing.T) {
	const oneMoreEach = 7 * len("emile0000, ")
	for _, players := range []int{0, 1, 300, 372, 373, 374, 400, 5000} {
		description, everyone := Fit(english, crowd(players), noID)
		named, length := strings.Count(description, "émile"), utf8.RuneCountInString(description)
		cut := named < players
		if length > mostCharacters || cut != (everyone != nil) || cut && length+oneMoreEach <= mostCharacters {
			t.Errorf("%d of %d players are named in %d characters, with %d buttons", named, players, length, len(everyone))
		}
	}
}

func BenchmarkFit(b *testing.B) {
	lines := crowd(5000)
	for b.Loop() {
		Fit(english, lines, noID)
	}
}
