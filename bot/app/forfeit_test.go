package app_test

import (
	"errors"
	"slices"
	"testing"
	"time"

	"parlor/commands"
	"parlor/engines/domain"
	"parlor/storage"
)

// newest returns the newest public board of an answer's game.
func (w *world) newest(board answer) answer {
	w.t.Helper()
	board.id = w.gameOf(board).Message
	return board.now()
}

// hasPinged checks how many posts there are, and whom the last one pings.
func (w *world) hasPinged(posts int, members ...member) answer {
	w.t.Helper()
	post := w.hasPosted(posts)
	if !slices.EqualFunc(post.Ping, members, func(id domain.UserID, m member) bool { return id == m.ID }) {
		w.t.Fatalf("pinged %v with:\n%s", post.Ping, post)
	}
	return post
}

// aliceIsPinged returns the reminder of a game that alice has 30 minutes to move in.
func aliceIsPinged(w *world) answer {
	w.t.Helper()
	alice, bob, _ := w.trio()
	alternate(duel(alice, bob, "/ttt"), alice, bob, 1, 2)
	w.pass(2 * time.Minute)
	return w.hasPinged(1, alice)
}

func TestAStallerIsPingedOnceAndThenLoses(t *testing.T) {
	w := newWorld(t)
	alice, bob, _ := w.trio()
	alternate(duel(alice, bob, "/ttt"), alice, bob, 1, 2).hides("Time runs out")
	w.pass(2*time.Minute - time.Second)
	w.hasPosted(0)
	w.pass(time.Second)
	reminder := w.hasPinged(1, alice).shows(commands.Mention(alice.ID), "[X] [O] [3]", "Time runs out")
	w.pass(30*time.Minute - time.Second)
	w.hasPosted(1)
	alice.presses(reminder, "X").refused("taken") // a refused move does not wind the clock
	w.pass(time.Second)
	reminder.now().shows("**alice** ran out of time", "**bob** wins")
	alice.types("/ranking game:ttt").shows("bob · **1**")
}

func TestWhoeverHasWaitedLongIsPingedAtOnce(t *testing.T) {
	w := newWorld(t)
	alice, bob, _ := w.trio()
	challenge := alice.types("/ttt opponent:bob")
	w.pass(20 * time.Minute)
	bob.presses(challenge, "Accept")
	w.pass(0)
	board := alice.marks(w.hasPinged(1, alice), 1)
	w.pass(time.Minute)
	board = bob.marks(board, 2)
	w.pass(time.Minute)
	w.hasPosted(1)
	w.skip(61 * time.Second)
	alice.marks(board, 3)
	w.pass(0)
	w.hasPinged(2, bob)
}

func TestARoundPingsEachPlayerOnce(t *testing.T) {
	w := newWorld(t)
	alice, bob, _ := w.trio()
	alice.presses(bob.presses(duel(alice, bob, "/rps"), "Rock"), "Rock")
	w.pass(2 * time.Minute)
	reminder := w.hasPinged(1, alice, bob)
	w.pass(10 * time.Minute)
	alice.presses(reminder, "Rock")
	w.pass(20 * time.Minute)
	w.hasPinged(1)
	reminder.now().shows("**bob** ran out of time")
}

func TestATurnThatWasNeverShownForfeitsNobody(t *testing.T) {
	for _, failure := range []error{commands.ErrUndeliverable, errors.New("502")} {
		w := newWorld(t)
		alice, bob, _ := w.trio()
		board := bob.presses(duel(alice, bob, "/rps"), "Rock")
		w.senderErr = failure
		alice.types("/rps move:rock")
		alice.types("/rps move:rock")
		for range 40 {
			w.skip(time.Minute)
			_ = w.app.Tick(t.Context()) // it reports the 502
		}
		if ending := w.gameOf(board).Ending; ending != domain.Lapsed {
			t.Errorf("after %v the ending is %d", failure, ending)
		}
		alice.types("/history game:rps").shows("No finished games")
	}
}

func TestAFailedReplyIsFollowedByARedraw(t *testing.T) {
	w := newWorld(t)
	alice, bob, _ := w.trio()
	board := duel(alice, bob, "/ttt")
	w.replyErr = errors.New("502")
	alice.marks(board, 1)
	w.pass(0)
	board.now().shows("[X] [2] [3]")
	bob.types("/ttt row:1 column:2")
	w.senderErr = errors.New("502")
	if w.app.Tick(t.Context()) == nil {
		t.Error("the failed edit was not reported")
	}
	w.senderErr = nil
	w.pass(3 * time.Second)
	board.now().shows("[X] [O] [3]")
}

func TestNobodyForfeitsUntilTheGatewayHasAnswered(t *testing.T) {
	w := newWorld(t)
	reminder := aliceIsPinged(w)
	w.skip(30*time.Minute + 10*time.Second)
	w.uptime.Store(&commands.Uptime{Since: time.Hour, Until: 15 * time.Second})
	w.pass(0)
	w.member("bob").types("/ttt").shows("your turn")

	// The socket turns out to have died just before the deadline.
	w.uptime.Store(&commands.Uptime{})
	w.pass(0)
	w.uptime.Store(nil)
	w.pass(29 * time.Minute)
	w.member("alice").marks(reminder, 3).shows("your turn")
}

func TestAnOutageGivesTheThirtyMinutesAgain(t *testing.T) {
	for name, outage := range map[string]func(*world){
		"a restart": func(w *world) {
			w.skip(3 * time.Hour)
			w.restart()
		},
		"a sleep": func(w *world) { w.clockError.Add((3 * time.Hour).Milliseconds()) },
		"a database apology": func(w *world) {
			w.skip(30*time.Minute - time.Second)
			w.app.Router.Store = closedStore(w)
			w.try(w.member("alice").typing("/ttt row:3 column:3")).shows("my database")
			w.app.Router.Store = w.store
		},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			reminder := aliceIsPinged(w)
			outage(w)
			w.pass(0)
			w.pass(30*time.Minute - time.Second)
			reminder.now().hides("ran out")
			w.pass(time.Second)
			reminder.now().shows("**alice** ran out of time")
		})
	}
}

func closedStore(w *world) *storage.Store {
	store, err := storage.Open(w.t.Context(), w.location)
	w.check(err)
	w.check(store.Close())
	return store
}

func TestASoloGameThatRanOutDuringAnOutageHasNoResult(t *testing.T) {
	w := newWorld(t)
	alice := w.member("alice")
	alice.solves("daily", 1)
	w.pass(24 * time.Hour)
	board := alice.types("/ttt difficulty:easy row:1 column:1")
	alice.types("/wordle mode:practice guess:fuzzy")
	secret := w.secret(alice.types("/wordle mode:daily guess:aahed"))
	w.at("2027-02-10T00:59:00Z")
	w.app.Router.Store = closedStore(w)
	w.try(alice.typing("/wordle mode:daily guess:" + secret)).shows("my database")
	w.app.Router.Store = w.store
	w.pass(time.Minute)
	w.skip(12 * time.Hour)
	w.restart()
	w.pass(0)
	board.now().shows("no result")
	alice.types("/stats game:ttt").shows("No finished games")
	alice.types("/history result:lost").shows("No finished games")
	alice.solves("daily", 1).shows("Streak: **2**")
}

func TestTheNewestBoardShowsTheEnd(t *testing.T) {
	w := newWorld(t)
	alice, bob, carol := w.trio()
	old := alternate(duel(alice, bob, "/ttt"), alice, bob, 1, 4, 2)
	newest := bob.types("/ttt row:2 column:2")
	w.senderErr = commands.ErrUndeliverable // so the older board keeps its buttons
	w.pass(3 * time.Second)
	w.senderErr = nil
	w.restart()
	old = carol.marks(old, 9).is(commands.Update)
	alice.marks(old, 3).shows("**alice** wins")
	w.pass(3 * time.Second)
	newest.now().shows("**alice** wins").hides("your turn")
}

func TestABoardInADirectMessageKeepsItsLanguage(t *testing.T) {
	w := newWorld(t)
	alice := w.member("alice").inDM()
	alice.types("/settings language:ca")
	board := alice.types("/guess number:0")
	w.pass(24 * time.Hour)
	board.now().shows("No l'ha trobat ningú")
}
