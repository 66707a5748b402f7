package app_test

import (
	"testing"
	"time"
)

// downUntilTomorrow stops the bot for a day.
func (w *world) downUntilTomorrow() {
	w.skip(24 * time.Hour)
	w.restart()
	w.pass(time.Minute)
}

func TestADailyThatRunsOutInAnOutageBreaksNoStreak(t *testing.T) {
	w := newWorld(t)
	alice, bob, carol := w.trio()
	w.member("manager").types("/setup channel:games hour:23")
	for _, m := range []member{alice, bob, carol} {
		m.solves("daily", 1)
	}
	w.pass(24 * time.Hour)
	begun, opened := alice.types("/wordle guess:aahed"), bob.types("/wordle")
	practice := carol.types("/wordle mode:practice guess:aahed")
	secret := w.secret(begun)
	w.downUntilTomorrow()

	alice.presses(begun, "Guess").shows("no result", "Streak: **1**", "[Today's word]").hides("Share")
	carol.presses(practice, "Guess").shows("no result")
	bob.types("/settings language:ca")
	bob.presses(opened, "Guess").shows("sense resultat", "Ratxa: **1**")
	alice.types("/history").shows("`3`").hides("`4`", "X/6")
	alice.types("/history word:" + secret).shows("No finished games")
	alice.types("/stats").shows("Played **1**")
	alice.types("/ranking").shows("alice · **6** · 1/1", "carol · **6** · 1/1")
	alice.solves("daily", 1).shows("Streak: **2** · best 2")
	carol.solves("daily", 1).shows("Streak: **1** · best 1")

	w.at("2027-02-10T23:00:00Z")
	w.hasPosted(1).shows("Nobody finished").hides("alice")
	w.at("2027-02-11T23:00:00Z")
	w.hasPosted(2).shows("Server streak: 2 days")
}

func TestAStreakRunsWhileYesterdaysGameIsOpen(t *testing.T) {
	w := newWorld(t)
	alice := w.member("alice")
	alice.solves("daily", 1)
	w.at("2027-02-09T23:50:00Z")
	alice.types("/wordle guess:aahed")
	w.at("2027-02-10T00:30:00Z")
	alice.types("/stats").shows("**1** · best 1")
	w.at("2027-02-10T01:00:00Z")
	alice.types("/stats").shows("**0** · best 1")
}
