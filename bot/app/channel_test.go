package app_test

import (
	"testing"
	"time"

	"parlor/commands"
)

func TestAMutedMembersClicksPostNothing(t *testing.T) {
	w := newWorld(t)
	for _, page := range everyPage(w) {
		for _, control := range page.controls() {
			for _, m := range []member{w.member("alice"), w.member("bob"), w.member("carol").in(5)} {
				m.muted = true
				if a := w.serve(m.clicking(page, control.ID)); a.mode == commands.Public {
					t.Errorf("%s posts:\n%s", control.ID, a)
				}
			}
		}
	}
	w.pass(time.Hour)
	for _, post := range w.posts {
		if len(post.Ping) == 1 && post.Ping[0] == w.member("carol").ID {
			t.Errorf("her game led to:\n%s", post)
		}
	}
}

func TestAMutedMemberPlaysTheComputerInPrivate(t *testing.T) {
	w := newWorld(t)
	alice, bob, _ := w.trio()
	alice.muted = true
	board := w.serve(alice.clicking(alice.types("/help"), "ttt:play")).is(commands.Ephemeral).shows("Computer")
	alice.marks(board, 1).is(commands.Update).shows("❌")
	alice.presses(bob.types("/rps opponent:alice"), "Accept").refused("can't send messages")
}

func TestAMoveThatNamesAnotherOpponentIsRefused(t *testing.T) {
	w := newWorld(t)
	alice, bob, _ := w.trio()
	duel(alice, bob, "/rps")
	duel(alice, bob, "/ttt")
	for _, line := range []string{
		"/rps opponent:bot move:rock", "/ttt opponent:carol row:1 column:1",
		"/ttt opponent:bot row:1 column:1", "/ttt difficulty:easy row:1 column:1",
	} {
		alice.types(line).refused("against someone else")
	}
	alice.types("/rps opponent:bot").shows("already under way", "make your throw")
	alice.types("/ttt opponent:bob row:2 column:2").shows("[1] [2] [3]\n[4] [X] [6]")

	alice.in(2).types("/ttt difficulty:easy")
	alice.in(2).types("/ttt opponent:bob row:1 column:1").refused("against someone else")
}
