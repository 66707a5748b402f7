package app_test

import (
	"fmt"
	"testing"
	"time"

	"parlor/commands"
)

// onlyNewestIsLive checks that all boards but the newest have shrunk to one line without buttons.
func onlyNewestIsLive(w *world, boards ...answer) {
	w.t.Helper()
	w.pass(3 * time.Second)
	newest := boards[0].id
	for _, board := range boards {
		newest = max(newest, board.id)
	}
	for _, board := range boards {
		if board = board.now(); (board.String() == "-# ⬇️ This board has moved further down.") == (board.id == newest) {
			w.t.Errorf("board %d, where %d is the newest:\n%s", board.id, newest, board)
		}
	}
}

func TestATypedMoveShrinksTheOlderBoard(t *testing.T) {
	w := newWorld(t)
	alice := w.member("alice")
	first := alice.types("/guess")
	w.pass(3 * time.Second)
	w.restart()
	second := alice.types("/guess number:0")
	onlyNewestIsLive(w, first, second)

	late := alice.filling(second, "Guess", "1")
	third := alice.types("/guess")
	onlyNewestIsLive(w, first, second, third)
	w.serve(late).is(commands.Update).shows("**1** · alice")
	onlyNewestIsLive(w, first, second, third)
	third.now().shows("**1** · alice")

	onlyNewestIsLive(w, first, second, third, alice.types("/guess number:"+w.secret(first)).shows("wins"))
}

func TestAReminderShrinksTheOlderBoard(t *testing.T) {
	w := newWorld(t)
	alice, bob, _ := w.trio()
	board := duel(alice, bob, "/ttt")
	w.pass(2 * time.Minute)
	onlyNewestIsLive(w, board, answer{w: w, message: *w.posts[0]})
}

func TestACrowdLeavesOneLiveBoard(t *testing.T) {
	w := newWorld(t)
	var typed []commands.Request
	for i := range 25 {
		typed = append(typed, w.member(fmt.Sprint("typist", i)).typing(fmt.Sprint("/guess max:1000000000 number:", i)))
	}
	onlyNewestIsLive(w, w.together(typed...)...)
}

func TestAPrivateCopyShrinksNothing(t *testing.T) {
	w := newWorld(t)
	alice, bob, _ := w.trio()
	board := duel(alice, bob, "/rps")
	alice.types("/rps move:rock").is(commands.Ephemeral)
	onlyNewestIsLive(w, board)
}
