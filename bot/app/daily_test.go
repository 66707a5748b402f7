package app_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"parlor/commands"
	"parlor/engines/calendar"
	"parlor/engines/domain"
	"parlor/engines/league"
	"parlor/engines/wordle/words"
)

func TestNothingSpoilsTheDaily(t *testing.T) {
	w := newWorld(t)
	alice, bob, carol := w.trio()
	alice.rig("en", "ABIDE")
	finished := alice.solves("daily", 2)
	secrets := []string{"ABIDE", "AAHED"}
	card := alice.presses(finished, "Share").is(commands.Public).shows("Wordle #39 · 2/6", "🟩🟩🟩🟩🟩").hides(secrets...)
	bob.presses(card, "Play").is(commands.Ephemeral).shows("Round 1")
	bob.types("/wordle guess:soare")

	unspoiled := func(m member) {
		t.Helper()
		m.presses(card, "See guesses").refused("No spoilers")
		m.presses(finished, "Review").refused("No spoilers")
		m.presses(finished, "Share").refused("isn't your game")
		m.presses(m.types("/history player:alice").shows("🔒").hides(secrets...), "1").shows("🟩🟩🟩🟩🟩").hides(secrets...)
		m.types("/history word:abide").shows("No finished games")
		m.presses(m.types("/privacy"), "Export").hides(secrets...)
	}
	unspoiled(bob)
	unspoiled(carol)

	// In the hour after midnight, only those who have begun can still play.
	w.at("2027-02-09T00:59:59Z")
	unspoiled(bob)
	carol.types("/history word:abide").shows("ABIDE")
	bob.types("/wordle mode:daily guess:abide")
	bob.presses(card, "See guesses").shows(secrets...)
	bob.presses(bob.types("/history word:abide player:alice"), "1").shows(secrets...)
}

func TestTheWordChangesAtTheServersMidnight(t *testing.T) {
	w := newWorld(t)
	alice := w.member("alice")
	w.member("manager").types("/setup timezone:Europe/Madrid")
	for i, midnight := range []string{"2027-03-28T22:00:00Z", "2027-10-31T23:00:00Z"} {
		number := []int{88, 305}[i]
		w.at(midnight)
		w.skip(-time.Second)
		before := w.secret(alice.types("/wordle").shows(fmt.Sprint("Wordle #", number-1)))
		w.skip(time.Second)
		if w.secret(alice.types("/wordle").shows(fmt.Sprint("Wordle #", number))) == before {
			t.Error("the word did not change")
		}
	}
}

func TestAGameBelongsToTheDayItWasBegun(t *testing.T) {
	w := newWorld(t)
	alice := w.member("alice")
	w.at("2027-02-08T23:59:00Z")
	secret := w.secret(alice.types("/wordle guess:aahed"))
	w.at("2027-02-09T00:01:00Z")
	alice.types("/wordle").shows("Wordle #39", "AAHED")
	alice.presses(alice.types("/wordle guess:"+secret).shows("Wordle #39", "Congratulations"), "Today's word").shows("Wordle #40", "Round 1")
	alice.types("/ranking period:today").shows("Nobody has won")
	alice.solves("daily", 1).shows("Streak: **2**")
}

func TestWalkingAwayFromTheDailyIsALoss(t *testing.T) {
	w := newWorld(t)
	alice := w.member("alice")
	for _, word := range wrongWords[:5] {
		alice.types("/wordle guess:" + word)
	}
	w.at("2027-02-09T00:59:59Z")
	alice.types("/stats").shows("No finished games")
	w.pass(time.Second)
	alice.types("/history result:lost").shows("X/6")
}

func TestStreakBoundaries(t *testing.T) {
	w := newWorld(t)
	alice := w.member("alice")
	w.at("2027-02-15T00:05:00Z")
	alice.solves("daily", 3)
	w.at("2027-02-16T23:55:00Z")
	alice.solves("daily", 3).shows("Streak: **2** · best 2")
	w.at("2027-02-17T12:00:00Z")
	alice.types("/stats").shows("**2** · best 2")
	w.at("2027-02-18T12:00:00Z")
	alice.types("/stats").shows("**0** · best 2")
	alice.solves("daily", 3).shows("Streak: **1** · best 2")
	w.pass(24 * time.Hour)
	alice.givesUp(alice.types("/wordle")).shows("Streak: **0** · best 2")
}

func TestTheStoredWordOutlivesTheList(t *testing.T) {
	w := newWorld(t)
	alice, bob, _ := w.trio()
	alice.rig("en", "QQQQQ") // as if it had since been taken off the list
	alice.solves("daily", 1)
	w.restart()
	bob.presses(bob.types("/wordle guess:qqqqq").shows("Congratulations"), "Review").shows("Skill")
	bob.types("/history").shows("`2` ✅ QQQQQ")
}

func TestNoWordRepeatsUntilTheListIsUsedUp(t *testing.T) {
	w := newWorld(t)
	alice := w.member("alice")
	answers := words.Find("ca").Dictionary().Answers()
	today := calendar.Date(monday.Date())
	for i, word := range answers[2:] {
		p := league.Daily{Server: alice.server, Variant: domain.Variant{Language: "ca"}, Day: today - calendar.Day(i+1)}
		_, err := w.store.DrawDailyWord(context.Background(), p, func([]string) (string, bool) { return word.String(), false })
		w.check(err)
	}
	var drawn []string
	for range 4 {
		drawn = append(drawn, w.secret(alice.types("/wordle language:ca")))
		w.pass(24 * time.Hour)
	}
	first, second := answers[0].String(), answers[1].String()
	if min(drawn[0], drawn[1]) != min(first, second) || max(drawn[0], drawn[1]) != max(first, second) || drawn[2] == drawn[1] || drawn[3] == drawn[2] {
		t.Errorf("drew %v when %s and %s were left", drawn, first, second)
	}
}

// stuckSource draws the first word of a list twice, and then the last.
type stuckSource struct{ draws int }

func (s *stuckSource) Uint64() uint64 {
	if s.draws++; s.draws <= 2 {
		return 1 << 40
	}
	return 1<<64 - 1
}

func TestPracticeNeverDealsTheDailyWord(t *testing.T) {
	for _, mode := range []string{"practice", "channel"} {
		w := newWorld(t)
		w.chance = rand.New(&stuckSource{})
		w.restart()
		alice, answers := w.member("alice"), words.Find(words.English).Dictionary().Answers()
		dealt, daily := w.secret(alice.types("/wordle mode:"+mode)), w.secret(alice.types("/wordle"))
		if daily != answers[0].String() || dealt != answers[len(answers)-1].String() {
			t.Errorf("%s dealt %s, and the daily is %s", mode, dealt, daily)
		}
	}
}

func TestPracticeNeverDealsAWordDrawnBeforeTheClockSteppedBack(t *testing.T) {
	w := newWorld(t)
	w.chance = rand.New(&stuckSource{})
	w.restart()
	alice := w.member("alice")
	alice.rig("en", "ABIDE")
	w.skip(24 * time.Hour)
	tomorrows := w.secret(alice.types("/wordle"))
	w.skip(-24 * time.Hour)
	if w.secret(alice.types("/wordle mode:practice")) == tomorrows {
		t.Error("practice dealt tomorrow's word")
	}
}

func TestChangingTheZoneGivesNoSecondTryAndBreaksNoStreak(t *testing.T) {
	for _, zones := range [][2]string{{"Pacific/Kiritimati", "Pacific/Pago_Pago"}, {"Pacific/Pago_Pago", "Pacific/Kiritimati"}} {
		w := newWorld(t)
		alice, bob, _ := w.trio()
		manager := w.member("manager")
		manager.types("/setup timezone:" + zones[0])
		alice.solves("daily", 1)
		secret := w.secret(bob.types("/wordle guess:aahed"))
		manager.types("/setup timezone:" + zones[1])
		alice.types("/wordle").shows("Congratulations")

		for streak := 2; streak < 6; streak++ {
			server, err := w.store.FindServer(context.Background(), alice.server)
			w.check(err)
			w.pass(server.Calendar.End(server.Calendar.Today(w.now())).Sub(w.now()))
			alice.solves("daily", 1).shows(fmt.Sprintf("Streak: **%d**", streak))
			if streak == 2 {
				bob.types("/wordle mode:daily guess:"+secret).shows("Congratulations", "in 2 tries")
			}
		}
	}
}

func TestSimultaneousOpeningsMakeOneDaily(t *testing.T) {
	w := newWorld(t)
	var openings []commands.Request
	for channel := range domain.ChannelID(8) {
		openings = append(openings, w.member("alice").in(channel+1).typing("/wordle"))
	}
	boards := w.together(openings...)
	for _, board := range boards {
		if w.gameOf(board).ID != w.gameOf(boards[0]).ID {
			t.Error("there are two games")
		}
	}
}
