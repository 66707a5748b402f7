package app_test

import (
	"sync"
	"testing"
	"time"

	"parlor/commands"
	"parlor/engines/domain"
)

func TestOldButtonsContinueEveryGameAfterARestart(t *testing.T) {
	w := newWorld(t)
	alice, bob, _ := w.trio()
	number := alice.types("/guess number:0")
	word := alice.types("/wordle guess:aahed")
	throws := alice.presses(duel(alice, bob, "/rps"), "Rock")
	squares := alternate(duel(alice, bob, "/ttt"), alice, bob, 1, 4, 2, 5)
	w.restart()
	bob.fills(number, "Guess", w.secret(number)).shows("2 guesses used")
	alice.fills(word, "Guess", w.secret(word)).shows("in 2 tries")
	bob.presses(throws, "Paper").shows("Paper wins")
	alice.marks(squares, 3).shows("**alice** wins")
}

func TestProcessesThatTakeTurnsSeeEachOthersWrites(t *testing.T) {
	w := newWorld(t)
	other := w.another()
	alice, bob := w.member("alice"), w.member("bob").through(other)
	alternate(duel(alice, bob, "/ttt"), alice, bob, 1, 4, 2, 5, 3).shows("**alice** wins")
	alice.types("/settings language:ca")
	alice.through(other).types("/help").shows("benvinguda")
}

// While two processes overlap, Discord gives every interaction to both.
func TestOverlappingProcessesPlayEachRequestOnce(t *testing.T) {
	w := newWorld(t)
	processes := []*world{w, w.another()}
	both := func(r commands.Request) (answered []answer) {
		var answers [2]answer
		var serving sync.WaitGroup
		for i, process := range processes {
			serving.Go(func() { answers[i] = process.serve(r) })
		}
		serving.Wait()
		for _, a := range answers {
			if a.mode != 0 {
				answered = append(answered, a)
			}
		}
		return answered
	}
	once := func(r commands.Request) answer {
		answered := both(r)
		if len(answered) != 1 {
			t.Fatalf("%s got %d answers", r.Name, len(answered))
		}
		return answered[0]
	}

	alice, bob, _ := w.trio()
	board := once(alice.typing("/guess number:0"))
	for range 10 {
		once(alice.typing("/guess number:0"))
	}
	once(alice.typing("/guess number:" + w.secret(board))).shows("12 guesses used")
	alice.types("/guess").hides("try again")

	board = alternate(duel(alice, bob, "/ttt"), alice, bob, 1, 4, 2, 5)
	both(alice.clicking(board, board.controls()[2].ID))
	alice.types("/stats game:ttt").shows("Played **1**")
}

func TestAProcessExpiresOnlyItsOwnShardsGames(t *testing.T) {
	w := newWorld(t)
	alice := w.member("alice")
	own, others, direct := alice.on(3).types("/guess number:0"), alice.on(4).types("/guess number:0"), alice.inDM().types("/guess number:0")
	w.start(domain.Shards{Count: 2, IDs: []int{1}})
	w.pass(24 * time.Hour)
	over := func() (ended [3]bool) {
		for i, board := range []answer{own, others, direct} {
			ended[i] = w.gameOf(board).Ending != domain.Unfinished
		}
		return ended
	}
	if got := over(); got != [3]bool{true, false, false} {
		t.Errorf("shard 1 of 2 ended %v", got)
	}
	w.start(domain.Shards{Count: 3, IDs: []int{0}})
	w.pass(0)
	if got := over(); got != [3]bool{true, false, true} {
		t.Errorf("shard 0 of 3 ended %v", got)
	}
}
