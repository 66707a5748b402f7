package app_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"parlor/engines/calendar"
	"parlor/engines/domain"
	"parlor/engines/league"
	"parlor/engines/wordle/words"
)

func TestWhoeverCannotPlayTheDailyAgainMaySeeIt(t *testing.T) {
	for _, removal := range []string{"reset", "void", "deletion"} {
		w := newWorld(t)
		alice, bob, carol := w.trio()
		manager := w.member("manager")
		alice.rig("en", "ABIDE")
		alice.solves("daily", 1)
		switch removal {
		case "reset":
			manager.confirms(manager.presses(manager.presses(manager.types("/setup"), "Void or reset"), "Reset all results"), "Reset everything")
		case "void":
			manager.confirms(manager.picks(manager.presses(manager.types("/setup"), "Void or reset"), fmt.Sprint(alice.ID)), "Void results")
		case "deletion":
			alice.deletesEverything()
		}
		w.pass(time.Minute)
		card := bob.presses(bob.solves("daily", 2), "Share")
		alice.types("/wordle").shows("already played")
		alice.presses(card, "See guesses").shows("ABIDE")
		alice.presses(alice.types("/history word:abide"), "1").shows("AAHED")
		carol.presses(card, "See guesses").refused("No spoilers")
	}
}

func TestAClockThatStepsBackOverMidnightSpoilsNothing(t *testing.T) {
	w := newWorld(t)
	alice, bob, _ := w.trio()
	w.at("2027-02-08T23:50:00Z")
	bob.solves("daily", 1)
	w.clockError.Store((20 * time.Minute).Milliseconds())
	alice.rig("en", "ABIDE")
	finished := alice.solves("daily", 2)
	card := alice.presses(finished, "Share")
	w.clockError.Store(0)

	bob.types("/history word:abide").shows("No finished games")
	bob.presses(bob.types("/history").hides("ABIDE"), "1").hides("ABIDE", "AAHED")
	bob.presses(card, "See guesses").refused("No spoilers")
	bob.presses(finished, "Review").refused("No spoilers")
}

func TestADailyDealtUnderAWrongClockIsLeftAside(t *testing.T) {
	w := newWorld(t)
	alice := w.member("alice")
	w.clockError.Store((24 * time.Hour).Milliseconds())
	alice.types("/wordle guess:aahed").shows("Wordle #40")
	w.clockError.Store(0)
	alice.types("/wordle guess:soare").shows("Wordle #39")
	alice.givesUp(alice.types("/wordle").shows("Wordle #39"))
	alice.types("/wordle").shows("Wordle #39")
}

func TestADailyDroppedByAWrongClockDoesNotGiveItsWordAway(t *testing.T) {
	w := newWorld(t)
	alice := w.member("alice")
	alice.rig("en", "ABIDE")
	board := alice.types("/wordle guess:aahed")
	// The bot starts under a clock that is years ahead, and so ends the game and forgets that it was begun.
	w.clockError.Store((3 * 365 * 24 * time.Hour).Milliseconds())
	w.restart()
	w.pass(time.Minute)
	w.check(w.store.DeleteExpiredKeys(t.Context(), w.now()))
	w.clockError.Store(0)
	alice.presses(board, "Guess").shows("🔒").hides("ABIDE")
	alice.types("/wordle guess:abide").shows("Congratulations", "Streak: **1**")
}

func TestAWordDrawnUnderAWrongClockUpsetsNoLaterDraw(t *testing.T) {
	w := newWorld(t)
	alice := w.member("alice")
	answers := words.Find("ca").Dictionary().Answers()
	today := calendar.Date(monday.Date())
	p := league.Daily{Server: alice.server, Variant: domain.Variant{Language: "ca"}}
	// draw reports what the draw was told to avoid.
	draw := func(day calendar.Day, word int, usedUp bool) (used []string) {
		_, err := w.store.DrawDailyWord(t.Context(), p.On(day), func(before []string) (string, bool) {
			used = before
			return answers[word].String(), usedUp
		})
		w.check(err)
		return used
	}
	draw(today, 0, false)
	draw(calendar.Date(2030, time.January, 1), 1, false)
	draw(today+1, 2, true)
	if used, want := draw(today+2, 3, false), []string{answers[1].String(), answers[2].String()}; !slices.Equal(used, want) {
		t.Errorf("the new round has used %v, want %v", used, want)
	}
}
