package app_test

import (
	"strings"
	"testing"
	"time"

	"parlor/engines/domain"
)

const threeYears = 3 * 365 * 24 * time.Hour

// withClockOff runs some of a test under a wrong wall clock.
func (w *world) withClockOff(by time.Duration, do func()) {
	w.clockError.Store(by.Milliseconds())
	do()
	w.clockError.Store(0)
	w.pass(0)
	w.pass(time.Minute)
}

func TestOneWrongTickChangesNothing(t *testing.T) {
	for _, off := range []time.Duration{threeYears, -threeYears, 24 * time.Hour} {
		w := playedYesterday(t)
		alice := w.member("alice")
		alice.types("/wordle guess:aahed")
		w.withClockOff(off, func() { w.pass(0) })
		w.hasPosted(0)
		alice.types("/wordle").shows("Round 2")
		w.pass(time.Hour)
		w.hasPosted(1).shows("Wordle #39")
	}
}

func TestPostsGoOnAfterAnHourIn2030(t *testing.T) {
	w := playedYesterday(t)
	w.pass(time.Hour)
	w.hasPosted(1)
	w.withClockOff(threeYears, func() {
		w.pass(0)
		w.pass(time.Hour)
	})
	w.hasPosted(1)
	w.member("alice").solves("daily", 1)
	w.at("2027-02-10T09:00:00Z")
	w.hasPosted(2).shows("Wordle #40")
}

func TestGamesPlayedIn2030DoNotWaitForIt(t *testing.T) {
	w := newWorld(t)
	alice, bob, _ := w.trio()
	var challenge, solo answer
	w.withClockOff(threeYears, func() {
		challenge, solo = alice.types("/rps opponent:bob"), bob.types("/rps move:rock")
		alternate(duel(alice, bob, "/ttt"), alice, bob, 1, 2)
	})
	challenge.now().shows("has lapsed")
	solo.now().shows("no result")
	w.pass(time.Second)
	w.hasPinged(1, alice)
}

func TestAGameThatThisBuildDoesNotUnderstandIsKept(t *testing.T) {
	w := newWorld(t)
	alice := w.member("alice")
	board := alice.types("/wordle mode:practice guess:aahed")
	secret, known := w.secret(board), string(w.gameOf(board).State)
	w.overwrite(board, strings.Replace(known, `"en"`, `"xx"`, 1))
	chess := domain.StoredGame{State: []byte("{}"), Header: domain.Header{
		ID: 1, Kind: "chess", Server: alice.server, Revision: 1, Deadline: w.now(), Seats: []domain.Seat{{Player: alice.ID}},
	}}
	_, err := w.store.SaveChange(t.Context(), domain.Change{Game: chess, NewSeats: 1})
	w.check(err)
	w.restart()
	alice.types("/wordle")
	alice.types("/wordle mode:practice").shows("Round 1")

	w.overwrite(board, known)
	alice.fills(board, "Guess", "soare").shows("Round 3")
	w.overwrite(board, strings.Replace(known, `"en"`, `"xx"`, 1))
	w.restart()
	for range 3 {
		w.pass(24 * time.Hour)
	}
	if _, err := w.store.FindGame(t.Context(), chess.ID); err != nil || w.secret(board) != secret {
		t.Errorf("a game is gone: %v", err)
	}
}
