package app_test

import (
	"strings"
	"testing"

	"github.com/bwmarrin/discordgo"

	"parlor/commands"
)

// givesUp presses Give up, and confirms.
func (m member) givesUp(board answer) answer {
	m.w.t.Helper()
	return m.presses(m.presses(board, "Give up"), "Yes, give up")
}

func TestGiveUpAsksFirst(t *testing.T) {
	for _, line := range []string{"/wordle guess:fuzzy", "/wordle mode:channel", "/ttt difficulty:easy", "/rps opponent:bob", "/guess"} {
		t.Run(line, func(t *testing.T) {
			w := newWorld(t)
			alice, bob, _ := w.trio()
			board := alice.types(line)
			if strings.HasSuffix(line, "bob") {
				board = bob.presses(board, "Accept")
			}
			alice.presses(board, "Give up")
			asked := alice.presses(board, "Give up").is(commands.Update).shows("**alice**, give up this game?")
			row := asked.Rows[len(board.Rows)-1]
			if len(row) != 2 || row[0].Label != "Keep playing" || row[1].Style != discordgo.DangerButton {
				t.Fatalf("asked with %+v", row)
			}
			bob.presses(asked, "Yes, give up").refused("")
			w.member("manager").presses(asked, "Yes, give up").refused("")
			if kept := alice.presses(asked, "Keep playing"); kept.String() != board.String() || w.gameOf(board).Over() {
				t.Fatalf("went on with:\n%s", kept)
			}
			if alice.givesUp(board); !w.gameOf(board).Over() {
				t.Error("the game goes on")
			}
		})
	}
}

func TestTheQuestionHindersNobodyElse(t *testing.T) {
	w := newWorld(t)
	alice, bob, carol := w.trio()
	board := duel(alice, bob, "/ttt")
	asked := bob.presses(board, "Give up")
	carol.presses(asked, "Keep playing").refused("isn't your game")
	w.member("manager").presses(asked, "Keep playing").is(commands.Update).shows("[Give up]")
	board = alice.marks(bob.presses(board, "Give up"), 5).is(commands.Update).hides("Keep playing")
	alice.givesUp(alice.presses(bob.presses(board, "Give up"), "Keep playing")).shows("**bob** wins")

	bob.fills(alice.presses(alice.types("/guess"), "Give up"), "Guess", "0").shows("Too low").hides("Keep playing")
}
