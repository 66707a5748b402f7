package app_test

import (
	"errors"
	"strings"
	"testing"
	"time"

	"parlor/commands"
)

// pings checks whether a challenge pings, and that it has a mention only if it does.
func (a answer) pings(want bool) answer {
	a.w.t.Helper()
	a.is(commands.Public)
	if pinged := len(a.Ping) > 0; pinged != want || strings.Contains(a.Content, "<@") != want {
		a.w.t.Fatalf("pinged %v, want %t:\n%s", a.Ping, want, a)
	}
	return a
}

func TestTwoUnacceptedChallengesStopPingsForAnHour(t *testing.T) {
	for name, leave := range map[string]func(alice, bob member, challenge answer){
		"cancelled": func(alice, _ member, challenge answer) { alice.presses(challenge, "Cancel") },
		"declined":  func(_, bob member, challenge answer) { bob.presses(challenge, "Decline") },
		"lapsed":    func(alice, _ member, _ answer) { alice.w.pass(31 * time.Minute) },
		"waiting":   func(member, member, answer) {},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			alice, bob, carol := w.trio()
			leave(alice, bob, alice.types("/ttt opponent:bob").pings(true))
			alice.in(2).types("/rps opponent:bob").pings(true)
			w.restart()
			alice.in(3).types("/ttt opponent:bob").pings(false).shows("**bob**, **alice** challenges you!")

			alice.in(4).types("/ttt opponent:carol").pings(true)
			carol.in(5).types("/ttt opponent:bob").pings(true)
			bob.in(6).types("/ttt opponent:alice").pings(true)
			alice.on(2).types("/ttt opponent:bob").pings(true)
			w.skip(time.Hour)
			alice.in(7).types("/ttt opponent:bob").pings(true)
		})
	}
}

func TestAcceptedChallengesDoNotStopPings(t *testing.T) {
	w := newWorld(t)
	alice, bob, _ := w.trio()
	bob.presses(alice.types("/ttt opponent:bob").pings(true), "Accept")
	alice.types("/rps opponent:bob").pings(true)
	w.skip(time.Second)
	bob.types("/rps opponent:alice")
	alice.in(2).types("/ttt opponent:bob").pings(true)
	alice.in(2).types("/ttt").pings(false) // brought back, and so not counted
	alice.in(3).types("/ttt opponent:bob").pings(true)
	bob.in(4).presses(alice.in(4).types("/ttt opponent:bob").pings(false), "Accept")
	w.pass(time.Hour - time.Second)
	alice.in(5).types("/ttt opponent:bob").pings(false)
}

func TestAGameIsSharedOnce(t *testing.T) {
	w := newWorld(t)
	alice := w.member("alice")
	finished := alice.solves("daily", 2)
	muted := alice
	muted.muted = true
	muted.presses(finished, "Share").is(commands.Ephemeral)
	w.replyErr = errors.New("lost")
	alice.presses(finished, "Share")
	w.replyErr = nil

	id, posted := finished.button("Share").ID, 0
	for _, a := range w.together(alice.clicking(finished, id), alice.clicking(finished, id), alice.clicking(finished, id)) {
		if a.mode == commands.Public {
			posted++
		}
	}
	if posted != 1 {
		t.Errorf("posted %d times", posted)
	}
	w.pass(30 * 24 * time.Hour)
	w.restart()
	alice.in(2).presses(finished, "Share").refused("already shared")
}

func TestOnlyTheStarterGuessesTwiceRunning(t *testing.T) {
	w := newWorld(t)
	alice, bob, _ := w.trio()
	alice.types("/wordle mode:channel guess:crane")
	board := alice.types("/wordle mode:channel guess:cynic").is(commands.Public)
	bob.fills(board, "Guess", "abide").is(commands.Update)
	free := commands.Relative(w.now().Add(time.Minute))
	w.skip(time.Minute - time.Second)
	w.restart()
	bob.fills(board, "Guess", "speed").is(commands.Ephemeral).shows(free)
	bob.types("/wordle mode:channel guess:speed").refused(free)
	w.skip(time.Second)
	bob.fills(board, "Guess", "speed").is(commands.Update)
	alice.fills(board, "Guess", "house").is(commands.Update)
	bob.fills(board, "Guess", "mount").is(commands.Update)
}

func TestAManagerEndsOthersGame(t *testing.T) {
	for _, line := range []string{"/ttt opponent:bob", "/rps opponent:bob", "/ttt difficulty:easy", "/guess number:1", "/wordle mode:channel guess:crane"} {
		t.Run(line, func(t *testing.T) {
			w := newWorld(t)
			alice, bob, carol := w.trio()
			manager := w.member("manager")
			board := alice.types(line)
			if strings.HasSuffix(line, "bob") {
				board = bob.presses(board, "Accept")
			}
			game, history := w.gameOf(board).ID, alice.types("/history game:"+strings.Fields(line)[0][1:])
			carol.presses(board, "Give up").refused("game")
			manager.presses(manager.presses(board, "Give up"), "Cancel").is(commands.Update).shows("goes on")

			offer := manager.presses(board, "Give up").is(commands.Ephemeral)
			demoted := manager
			demoted.manager = false
			demoted.presses(offer, "End game").refused("game")
			manager.presses(offer, "End game").is(commands.Update).shows("You ended the game")
			w.pass(0)
			t.Log(board.now().shows("A manager ended this game").hides("Give up", "lapsed", "wins"))
			manager.presses(offer, "End game").refused("already over")
			alice.types("/history game:" + strings.Fields(line)[0][1:]).shows(history.String())
			if w.gameOf(alice.types(line)).ID == game {
				t.Error("the game is still the channel's")
			}
		})
	}
}

func TestAManagerEndsNoPrivateGameAndResignsTheirOwn(t *testing.T) {
	w := newWorld(t)
	alice, manager := w.member("alice"), w.member("manager")
	private := alice.types("/wordle mode:practice")
	manager.presses(private, "Give up").refused("isn't your game")
	w.serve(manager.clicking(private, private.button("Give up").ID+":end")).refused("isn't your game")
	board := manager.presses(alice.types("/ttt opponent:manager"), "Accept")
	manager.givesUp(board).shows("**manager** gave up", "**alice** wins")
}
