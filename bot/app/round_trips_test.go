package app_test

import (
	"os"
	"sync/atomic"
	"testing"
	"time"

	"parlor/commands"
	"parlor/storage/storagetest"
)

// On PostgreSQL, every request of every test is held to mostRoundTrips.
const mostRoundTrips, mostForAMove = 8, 3

// meter counts the round trips of requests that overlap no other.
type meter struct {
	// proxy is nil on SQLite.
	proxy          *storagetest.Proxy
	begun, serving atomic.Int64
}

// count runs serve, and returns 0 if its round trips cannot be told.
func (m *meter) count(serve func()) int {
	number, alone := m.begun.Add(1), m.serving.Add(1) == 1
	defer m.serving.Add(-1)
	if m.proxy == nil {
		serve()
		return 0
	}
	before := m.proxy.RoundTrips()
	serve()
	if !alone || m.begun.Load() != number {
		return 0
	}
	return m.proxy.RoundTrips() - before
}

func TestAMoveThatEndsNoGameTakesThreeRoundTrips(t *testing.T) {
	if os.Getenv(storagetest.PostgresVariable) == "" {
		t.Skip("PostgreSQL skipped")
	}
	w := newWorld(t)
	alice, bob, carol := w.trio()
	dave, erin := w.member("dave"), w.member("erin")
	// A new process has no game in memory and no statement prepared.
	move := func(r commands.Request, shows string) answer {
		t.Helper()
		w.restart()
		a := w.serve(r).shows(shows)
		if a.roundTrips == 0 || a.roundTrips > mostForAMove {
			t.Errorf("%s %v took %d round trips", r.Name, r.Options, a.roundTrips)
		}
		return a
	}

	challenge := alice.types("/ttt opponent:bob")
	board := move(bob.clicking(challenge, challenge.button("Accept").ID), "your turn")
	move(alice.clicking(board, board.controls()[0].ID), "your turn")
	move(bob.typing("/ttt row:2 column:2"), "your turn")
	move(alice.named("renamed").typing("/ttt opponent:bob row:3 column:3"), "renamed")

	carol.presses(dave.types("/rps opponent:carol"), "Accept")
	move(dave.typing("/rps move:rock"), "")
	move(carol.typing("/rps move:paper"), "Round 2")

	board = alice.types("/guess max:1000000000")
	move(carol.typing("/guess number:0"), "Too low")
	move(dave.filling(board, "Guess", "1"), "Too low")

	board = carol.types("/wordle")
	w.skip(2 * time.Hour)
	move(carol.typing("/wordle guess:"+wrongWords[0]), "Round 2")
	move(carol.filling(board, "Guess", wrongWords[1]), "Round 3")
	erin.types("/wordle mode:channel")
	move(carol.typing("/wordle guess:"+wrongWords[2]), "Round 4")
	move(dave.typing("/wordle mode:channel guess:"+wrongWords[0]), "Round 2")
	dave.types("/wordle mode:practice")
	move(dave.typing("/wordle mode:practice guess:"+wrongWords[0]), "Round 2")
	erin.presses(carol.types("/wordle mode:race"), "Play")
	move(erin.typing("/wordle mode:race guess:"+wrongWords[0]), "Round 2")
}
