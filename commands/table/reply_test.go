package table

import (
	"errors"
	"testing"
	"testing/synctest"

	"parlor/commands"
)

func TestTheNewestBoardLandsLast(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		y, release := newToy(t), make(chan struct{})
		y.inFlight = func() error {
			<-release
			return nil
		}
		for range 2 {
			go y.clicks("add")
			synctest.Wait()
		}
		close(release)
		synctest.Wait()
		y.shows(3)
	})
}

func TestAnEditThatMovesOvertakeIsRepeated(t *testing.T) {
	for _, moves := range []int{1, attempts} {
		y := newToy(t)
		y.clickFails(&y.store.failAfter)
		// One move overtakes each of the next edits.
		for range moves {
			next := y.inFlight
			y.inFlight = func() error {
				y.clicks("add")
				y.inFlight = next
				return nil
			}
		}
		y.now = y.now.Add(redrawDelay)
		if err := y.env.Redraws.RunDue(t.Context(), y.now); moves < attempts {
			y.check(err)
		}
		y.pass(redrawDelay)
		y.shows(2 + moves)
	}
}

func TestANewMessageThatLandsAfterALaterMoveIsRedrawn(t *testing.T) {
	for name, later := range map[string]func(*toy){
		"a click":            func(y *toy) { y.clicks("add") },
		"a typed move":       func(y *toy) { y.types("toy") },
		"an uncertain write": func(y *toy) { y.clickFails(&y.store.failAfter) },
	} {
		t.Run(name, func(t *testing.T) {
			y := newToy(t)
			y.inFlight = func() error {
				later(y)
				return nil
			}
			y.types("toy")
			y.shows(2)
			y.pass(redrawDelay)
			y.shows(3)
		})
	}
}

func TestAFailedSendLeavesNoGameLocked(t *testing.T) {
	for failure, send := range map[string]func() error{
		"an error": func() error { return errors.New("502") },
		"a panic":  func() error { panic("a bug") },
	} {
		for kind, move := range map[string]func(*toy){
			"an update":     func(y *toy) { y.clicks("add") },
			"a new message": func(y *toy) { y.types("toy") },
		} {
			t.Run(failure+" in "+kind, func(t *testing.T) {
				y := newToy(t)
				y.inFlight = send
				move(y)
				y.shows(1)
				y.pass(0)
				y.shows(2)
				if status := y.clicks("add"); status != commands.Answered {
					t.Fatalf("the next move was %s", status)
				}
				y.shows(3)
			})
		}
	}
}
