package app_test

import (
	"errors"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"parlor/commands"
	"parlor/engines/calendar"
	"parlor/engines/domain"
	"parlor/engines/league"
)

// todayCards returns the Today cards that have been posted, as they are now.
func (w *world) todayCards(count int) (last answer) {
	w.t.Helper()
	found := 0
	for _, m := range w.cards {
		if m.Embed.Title == "Today" {
			found, last = found+1, answer{w: w, message: *m}
			w.checkReply(commands.Reply{Mode: commands.Public, Message: m.Message})
		}
	}
	if found != count {
		w.t.Fatalf("posted %d Today cards, want %d", found, count)
	}
	return last
}

// readsAll presses a button, and then goes through the private pages that it opens.
func (m member) readsAll(on answer, label, next string) (all string) {
	m.w.t.Helper()
	page := m.presses(on, label).is(commands.Ephemeral)
	for !page.button(next).Disabled {
		all += page.String()
		page = m.presses(page, next).is(commands.Update)
	}
	return all + page.String()
}

func TestTheTodayCard(t *testing.T) {
	w := newWorld(t)
	alice, bob, carol := w.trio()
	alice.rig("en", "ABIDE")
	alice.types("/wordle")
	bob.types("/wordle guess:soare")
	carol.solves("practice", 1)
	carol.inDM().solves("daily", 1)
	w.pass(time.Minute)
	w.todayCards(0)

	alice.in(3).solves("daily", 2)
	w.pass(0)
	card := w.todayCards(1).shows("Wordle #39", "`2/6` alice 👑", "Playing: bob", "streak: 1 day", "[Play] [Ranking] [My stats]").
		hides("ABIDE", "AAHED", "SOARE", "<@", "carol")
	if card.channel != 3 || card.Ping != nil {
		t.Errorf("it is in channel %d, and pings %v", card.channel, card.Ping)
	}
	for _, label := range []string{"Play", "Ranking", "My stats"} {
		carol.presses(card, label).is(commands.Ephemeral)
	}
	bob.givesUp(bob.types("/wordle"))
	w.pass(5 * time.Second)
	w.todayCards(1).shows("`X/6` bob", "Playing: carol")

	w.at("2027-02-09T12:00:00Z")
	w.todayCards(1).hides("Playing")
	w.member("manager").types("/setup channel:games")
	bob.solves("daily", 1)
	w.pass(0)
	if card := w.todayCards(2).shows("Wordle #40", "streak: 2 days"); card.channel != 9 {
		t.Errorf("it is in channel %d", card.channel)
	}
}

func TestACardsEditsAreGathered(t *testing.T) {
	w := newWorld(t)
	for i := range 21 {
		w.member(fmt.Sprint("p", i)).solves("daily", 1)
		w.pass(time.Second)
	}
	for range 30 {
		w.pass(time.Second)
	}
	if w.todayCards(1).shows("p0, p1", "p20"); w.cardCalls != 5 {
		t.Errorf("made %d calls in 21 seconds", w.cardCalls)
	}
}

func TestTheCardEndsUpRight(t *testing.T) {
	w := newWorld(t)
	alice, bob, carol := w.trio()
	settle := func() {
		for range 10 {
			w.skip(time.Minute)
			_ = w.app.Tick(t.Context()) // it reports the failures that the test asks for
		}
	}
	// The post arrives, but the bot hears of a failure.
	w.senderErr, w.deliverAnyway = errors.New("502"), true
	alice.solves("daily", 1)
	settle()
	bob.solves("daily", 2)
	w.senderErr = nil
	w.restart()
	settle()
	w.todayCards(1).shows("alice", "bob")

	w.senderErr = commands.ErrUndeliverable
	carol.solves("daily", 3)
	settle()
	calls := w.cardCalls
	if settle(); w.cardCalls != calls {
		t.Error("a refused edit is tried for ever")
	}
	w.senderErr = nil
	bob.named("robert").types("/wordle mode:practice")
	settle()
	w.todayCards(1).shows("robert", "carol")

	_, err := w.store.VoidPlayer(t.Context(), alice.server, alice.ID)
	w.check(err)
	settle()
	w.todayCards(1).shows("robert 👑").hides("alice")
	_, err = w.store.ErasePlayer(t.Context(), bob.ID)
	w.check(err)
	settle()
	w.todayCards(1).hides("robert")
	w.check(w.store.ResetLeague(t.Context(), alice.server, domain.LeagueID(alice.server), 5))
	settle()
	w.todayCards(1).shows("Nobody has finished").hides("carol")
}

func TestTwoProcessesPostOneCard(t *testing.T) {
	w := newWorld(t)
	w.member("alice").solves("daily", 1)
	var ticking sync.WaitGroup
	for _, process := range []*world{w, w.another()} {
		ticking.Go(func() {
			if err := process.app.Tick(t.Context()); err != nil {
				t.Error(err)
			}
		})
	}
	if ticking.Wait(); w.cardCalls != 1 {
		t.Errorf("made %d calls", w.cardCalls)
	}
}

func TestNoCardIsPostedWhereItIsNotWanted(t *testing.T) {
	w := newWorld(t)
	alice, bob, _ := w.trio()
	alice.muted = true
	alice.solves("daily", 1)
	w.pass(time.Minute)
	w.todayCards(0)
	w.check(w.store.ChangeServer(t.Context(), bob.server, domain.ServerChange{TodayCard: new(false)}, w.now()))
	bob.solves("daily", 1)
	w.pass(time.Minute)
	w.skip(24 * time.Hour)
	w.check(w.store.ChangeServer(t.Context(), bob.server, domain.ServerChange{TodayCard: new(true)}, w.now()))
	w.pass(time.Minute)
	w.todayCards(0)
}

func TestACrowdedCardCountsAndListsTheRest(t *testing.T) {
	w := newWorld(t)
	w.member("alice").rig("en", "ABIDE")
	solve := func(from, to int) {
		for i := from; i < to; i++ {
			w.member(fmt.Sprintf("a long name %03d", i)).types("/wordle guess:abide")
		}
		w.pass(5 * time.Second)
	}
	solve(0, 230)
	w.todayCards(1).shows("name 000", "name 229").hides("more", "Everyone")
	solve(230, 300)
	card := w.todayCards(1).shows("name 000", " more")
	if list := w.member("alice").readsAll(card, "Everyone", "Next"); strings.Count(list, "a long name") != 300 {
		t.Errorf("the list is not whole:\n%s", list)
	}
}

func TestADailyThatWasOnlyOpenedHoldsNoPlaceInTheRanking(t *testing.T) {
	w := newWorld(t)
	alice := w.member("alice")
	alice.rig("ca", "PORTA")
	alice.types("/wordle language:en")
	alice.types("/wordle language:ca guess:metro")
	alice.types("/wordle language:ca guess:porta")
	alice.solves("daily", 1)
	week := league.Leaderboard{
		League: domain.LeagueID(alice.server), Kind: "wordle", Filter: domain.Variant{Mode: "daily"}, Span: calendar.Date(monday.Date()).Week(),
	}
	if row, err := w.store.FindStanding(t.Context(), week, alice.ID); row.Points != 5 {
		t.Errorf("she has %d points: %v", row.Points, err)
	}
}
