package app_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"parlor/storage/storagetest"
)

func (m member) traces() []string {
	return storagetest.Traces(m.w.t, m.w.location, []string{m.Name}, int64(m.ID), int64(m.inDM().channel))
}

func (m member) voids(other member) {
	m.w.t.Helper()
	m.confirms(m.picks(m.presses(m.types("/setup"), "Void or reset"), fmt.Sprint(other.ID)), "Void results")
}

func TestDeletionLeavesNoByte(t *testing.T) {
	for name, live := range map[string]func(w *world, alice, bob member){
		"a long history": func(_ *world, alice, bob member) {
			alice.types("/settings sign:🐱")
			alice.solves("daily", 2)
			alice.inDM().solves("daily", 2)
			for range 45 {
				alice.beats(bob)
			}
		},
		"open games": func(_ *world, alice, bob member) {
			alice.types("/wordle guess:aahed")
			alice.types("/guess number:0")
			alice.inDM().types("/guess number:0")
			duel(alice, bob, "/ttt")
		},
		"voided": func(w *world, alice, bob member) {
			for range 25 {
				alice.beats(bob)
			}
			w.member("manager").voids(alice)
		},
		"a game in a DM that lapsed": func(w *world, alice, _ member) {
			alice.inDM().types("/wordle")
			for range 3 {
				w.pass(25 * time.Hour)
			}
		},
		"a refused guess in a DM": func(_ *world, alice, _ member) { alice.inDM().types("/wordle guess:zzzzz") },
		"challenged":              func(_ *world, _, bob member) { bob.types("/ttt opponent:alice") },
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			alice, bob, _ := w.trio()
			live(w, alice, bob)
			if alice.traces() == nil {
				t.Fatal("nothing was stored")
			}
			alice.deletesEverything()
			w.pass(time.Second)
			if traces := alice.traces(); traces != nil {
				t.Errorf("left %q", traces)
			}
		})
	}
}

func TestVoidingLeavesNoByteThatNoGameNeeds(t *testing.T) {
	w := newWorld(t)
	alice, bob, carol := w.trio()
	manager := w.member("manager")
	carol.types("/rps opponent:bot move:rock")
	carol.givesUp(carol.types("/rps"))
	alice.beats(bob)
	manager.voids(carol)
	manager.voids(alice)
	bob.types("/stats game:rps").shows("alice")
	manager.voids(bob)
	w.pass(time.Second)
	if traces := fmt.Sprint(alice.traces(), bob.traces(), carol.traces()); traces != "[] [] []" {
		t.Errorf("left %s", traces)
	}
}

func TestAChallengeGoesWithTheDataOfWhoeverWasChallenged(t *testing.T) {
	w := newWorld(t)
	alice, bob, _ := w.trio()
	challenge := bob.types("/ttt opponent:alice")
	alice.deletesEverything()
	bob.presses(challenge, "Cancel").refused("no longer here")
	bob.types("/ttt").hides("<@0>")
}

func TestAnExportHasTheMovesOfSharedAndOpenGamesAndNoSecret(t *testing.T) {
	w := newWorld(t)
	alice, bob, _ := w.trio()
	word := w.secret(bob.types("/wordle mode:channel"))
	alice.types("/wordle mode:channel guess:aahed")
	alice.types("/guess number:0")
	duel(alice, bob, "/rps")
	bob.types("/rps move:rock")

	boards := func() string {
		var export struct {
			Games []struct {
				Seat  int
				Board json.RawMessage
			}
		}
		w.check(json.Unmarshal(alice.presses(alice.types("/privacy"), "Export").File.Data, &export))
		return fmt.Sprintf("%d %s %s %s", export.Games[0].Seat, export.Games[0].Board, export.Games[1].Board, export.Games[2].Board)
	}
	open := boards()
	for part, want := range map[string]bool{
		`1 {"by":[1],"guesses":["AAHED"]`: true, `"number":0`: true, `"best_of"`: true, word: false, "secret": false, "hidden": false,
	} {
		if strings.Contains(open, part) != want {
			t.Errorf("%s should be there: %v\n%s", part, want, open)
		}
	}
	bob.types("/wordle mode:channel guess:" + word)
	if won := boards(); !strings.Contains(won, `"guesses":["AAHED","`+word+`"]`) {
		t.Errorf("a game that another member won is exported as %s", won)
	}
}
