package app_test

import (
	"context"
	"testing"
	"time"

	"parlor/commands"
)

func TestTimeoutsCannotBeFarmed(t *testing.T) {
	w := newWorld(t)
	w.pass(time.Hour)
	alice, bob, _ := w.trio()
	ignored := alice.types("/ttt opponent:bob")
	neverMoved := alice.in(2).marks(duel(alice.in(2), bob.in(2), "/ttt"), 1)
	neverThrew := alice.presses(duel(alice, bob, "/rps"), "Rock")
	bothLeft := bob.in(2).presses(alice.in(2).presses(duel(alice.in(2), bob.in(2), "/rps"), "Rock"), "Paper")
	w.pass(2 * time.Minute)
	w.hasPosted(3)
	w.pass(28*time.Minute - time.Second)
	ignored.now().shows("Accept")
	w.pass(time.Second)
	ignored.now().shows("has lapsed").hides("Accept")
	w.pass(2 * time.Minute)
	for _, board := range []answer{neverMoved, neverThrew, bothLeft} {
		w.newest(board).shows("no result")
	}
	neverThrew = w.newest(neverThrew)
	alice.types("/history game:ttt").shows("No finished games")
	alice.types("/history game:rps").shows("No finished games")

	alice.presses(neverThrew.now(), "Rematch")
	w.pass(10 * time.Minute)
	bob.presses(neverThrew.now(), "Rematch").is(commands.Update).shows("**bob** wants a rematch")
	w.pass(24 * time.Hour)
	bob.presses(neverThrew.now(), "Rematch").refused("no longer here")
}

func TestTheWinningClickTwiceWhileTheTimeoutFires(t *testing.T) {
	w := newWorld(t)
	for server := range 20 {
		alice, bob := w.member("alice").on(server+1), w.member("bob").on(server+1)
		board := alternate(duel(alice, bob, "/ttt"), alice, bob, 1, 4, 2, 5)
		w.pass(2 * time.Minute)
		w.skip(30*time.Minute - time.Second)
		swept := make(chan error)
		go func() {
			w.skip(time.Second)
			var err error
			w.meter.count(func() { err = w.app.Tick(context.Background()) })
			swept <- err
		}()
		win := board.controls()[2].ID
		w.together(alice.clicking(board, win), alice.clicking(board, win))
		w.check(<-swept)
		w.pass(3 * time.Second)
		w.newest(board).shows("wins!")
		alice.types("/stats game:ttt").shows("Played **1**")
		bob.types("/stats game:ttt").shows("Played **1**")
	}
}

func TestAbandoningASoloGameAfterAMoveIsALoss(t *testing.T) {
	w := newWorld(t)
	alice, bob, _ := w.trio()
	alice.types("/ttt difficulty:easy row:1 column:1")
	alice.types("/rps move:rock")
	alice.types("/wordle mode:practice guess:fuzzy")
	bob.types("/ttt difficulty:easy")
	bob.types("/rps")
	bob.types("/wordle mode:practice")
	w.pass(24 * time.Hour)
	for _, game := range []string{"ttt", "rps", "wordle"} {
		alice.types("/stats game:" + game).shows("Played **1** · won **0**")
		bob.types("/stats game:" + game).shows("No finished games")
	}
}

func TestABoardThatCannotBeEditedIsTriedOnce(t *testing.T) {
	w := newWorld(t)
	alice, bob, _ := w.trio()
	alternate(duel(alice, bob, "/ttt"), alice, bob, 1, 2)
	w.pass(2 * time.Minute)
	w.pass(3 * time.Second)
	w.senderErr, w.senderCalls = commands.ErrUndeliverable, 0
	w.pass(time.Hour)
	w.pass(time.Hour)
	alice.types("/history game:ttt").shows("**bob** beat alice")
	if w.senderCalls != 1 {
		t.Errorf("made %d calls", w.senderCalls)
	}
}
