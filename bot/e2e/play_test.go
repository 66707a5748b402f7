package e2e_test

import (
	"slices"
	"strconv"
	"testing"

	"parlor/bot/discordtest"
	"parlor/commands/wordle/tiles"
	"parlor/storage/storagetest"
)

func TestEveryGameByButtonsAndByTyping(t *testing.T) {
	t.Parallel()
	w := newWorld(t, storagetest.Location(t), discordtest.Options{}).withTiles()
	w.start()
	discordtest.Await(t, "the last call of the start", func() bool { return len(w.Calls(discordtest.CallListEmojis)) > 0 })
	before, interactions := w.CallCount(), int64(0)
	var games []*game
	var challenged []string
	for _, s := range slices.Concat(byButtons, byTyping) {
		g := w.newGame(s)
		for i := range g.players {
			g.players[i].Tamper = func(map[string]any) { interactions++ }
		}
		check(t, g.playUntil(0))
		check(t, g.audit())
		games = append(games, g)
		if g.versus {
			challenged = append(challenged, strconv.FormatInt(g.players[1].ID(), 10))
		}
	}

	// The public board of a typed rps is brought up to date by the one call that answers nothing.
	typedRPS := games[len(byButtons)+1]
	discordtest.Await(t, "the edit", func() bool {
		return slices.ContainsFunc(w.Messages(), func(m discordtest.Message) bool {
			return m.Channel == typedRPS.players[0].ChannelID() && !m.Private() && shows(answer{Message: m}, typedRPS.ending) == nil
		})
	})
	if calls := w.CallCount() - before - int64(len(w.Calls(discordtest.CallEdit))); calls != interactions {
		t.Errorf("%d interactions took %d calls", interactions, calls)
	}
	var pinged []string
	for _, m := range w.Messages() {
		pinged = append(pinged, m.Pings...)
	}
	if !slices.Equal(pinged, challenged) {
		t.Errorf("pinged %v, want each of %v once", pinged, challenged)
	}
}

func TestBoardsUseSquaresUntilTheTilesAreUploaded(t *testing.T) {
	t.Parallel()
	w := newWorld(t, storagetest.Location(t), discordtest.Options{})
	w.start()
	check(t, shows(w.Player(1).Command("wordle", with{"guess": "aahed"}), "**AAHED**", "⬜⬜⬜⬜⬜"))
	w.awaitTiles()
	asked := 1
	discordtest.Await(t, "a board of tiles", func() bool {
		asked++
		return shows(w.Player(asked).Command("wordle", with{"guess": "aahed"}), "<:") == nil
	})
	if board := w.Player(1).Command("wordle"); shows(board, "<:", "Round 2") != nil || shows(board, "⬜") == nil {
		t.Errorf("the game under way shows:\n%s", board.Message.Text())
	}
}

// awaitTiles waits for all the uploads, and checks that there was one for each tile.
func (w *world) awaitTiles() {
	w.t.Helper()
	all := len(tiles.All())
	for count := 1; count <= all; count++ {
		discordtest.Await(w.t, "the next tile", func() bool { return len(w.Emojis()) >= count })
	}
	if uploads := len(w.Calls(discordtest.CallUploadEmoji)); uploads != all {
		w.t.Errorf("%d uploads for %d tiles", uploads, all)
	}
}
