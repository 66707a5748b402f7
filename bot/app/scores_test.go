package app_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"parlor/commands"
)

func TestWordleRankingAndItsFilters(t *testing.T) {
	w := newWorld(t)
	alice, bob, carol := w.trio()
	alice.solves("daily", 1)
	bob.solves("practice", 1)
	w.pass(7 * 24 * time.Hour)
	alice.solves("practice", 1)
	bob.solves("daily", 1)
	bob.givesUp(bob.types("/wordle mode:practice"))
	carol.solves("daily", 2)
	carol.types("/wordle guess:" + w.secret(carol.types("/wordle language:ca guess:porta")))
	w.member("dave").givesUp(w.member("dave").types("/wordle"))

	board := alice.types("/ranking").is(commands.Public).hides("dave", "alice", "<@").
		shows("This week · Daily", "🥇 bob · **6** · 1/1 · 1.0", "🥈 carol · **5** · 1/1 · 2.0")
	alice.types("/ranking period:all").shows("🥇 alice · **6** · 1/1 · 1.0 👈", "🥇 bob · **6**", "🥉 carol · **5**")
	alice.types("/ranking period:last-week mode:daily").shows("alice · **6**").hides("bob", "carol")
	alice.on(2).types("/ranking").shows("Nobody has won")
	alice.types("/ranking game:ttt mode:daily").refused("only for Wordle")

	board = alice.picks(board, "ca").is(commands.Update).shows("carol · **5**").hides("bob")
	own := bob.picks(board, "practice").is(commands.Ephemeral).shows("Nobody has won", "first 3 practice games")
	bob.picks(bob.picks(own, "en").is(commands.Update), "month").shows("bob · **6** · 1/2 · 4.0 👈")
	alice.picks(board, "rps").shows("Rock-paper-scissors · Ranking").hides("Catalan")

	w.at("2027-03-01T00:00:00Z")
	alice.solves("daily", 6)
	alice.types("/ranking period:month").shows("alice · **1**").hides("bob")
	alice.types("/ranking period:all").shows("alice · **7**")
}

func TestAWeekCountsItsBestFiveDaysAndTheAverageAllOfThem(t *testing.T) {
	w := newWorld(t)
	alice, bob, carol := w.trio()
	for day := range 7 {
		w.at(fmt.Sprintf("2027-02-%dT12:00:00Z", 15+day))
		bob.solves("daily", 4)
		if day < 5 {
			alice.solves("daily", 3)
		}
	}
	alice.givesUp(alice.types("/wordle"))
	carol.solves("daily", 1)

	board := alice.types("/ranking").shows("🥇 alice · **20** · 5/6", "🥈 bob · **15** · 7/7", "🥉 carol · **6**")
	alice.types("/ranking period:month").shows("🥇 bob · **21**", "🥈 alice · **20**")
	const means = "🥇 alice · **3.67** · 5/6 👈\n🥈 bob · **4.00** · 7/7\n-# Provisional: under 5 dailies\n`–` carol · **1.00** · 1/1"
	alice.types("/ranking by:average").shows(means)
	board = alice.presses(board, "By average").is(commands.Update).shows(means, "[By points]")
	board = alice.picks(board, "month").shows(means)
	alice.picks(board, "practice").hides("By points", "By average")
	alice.types("/ranking game:rps by:average").refused("only for Wordle's dailies")
}

func TestTheFirstDailyBegunCountsThoughItIsFinishedLast(t *testing.T) {
	w := newWorld(t)
	alice, bob, _ := w.trio()
	bob.solves("daily", 2).shows("**+5 points** · **#1** today · **#1** this week")
	catalan := w.secret(alice.types("/wordle language:ca guess:porta"))
	alice.solves("daily", 1)
	alice.types("/wordle language:ca guess:aigua")
	alice.types("/wordle language:ca guess:" + catalan).shows("**+4 points** · **#2** today").hides("ranking only")
	alice.types("/wordle language:en").shows("**+6 points** · **#1** today", "In the English ranking only")
	alice.types("/ranking").shows("🥈 alice · **4** · 1/1")
	alice.types("/ranking language:en").shows("🥇 alice · **6** · 1/1")
}

func TestALongStreakIsMarkedAndItsEndIsToldOnce(t *testing.T) {
	w := newWorld(t)
	alice, bob, _ := w.trio()
	for range 6 {
		alice.solves("daily", 1).hides("in a row")
		bob.solves("daily", 1)
		w.pass(24 * time.Hour)
	}
	alice.solves("daily", 1).shows("7 days in a row")
	bob.solves("daily", 1)
	w.pass(24 * time.Hour)
	alice.givesUp(alice.types("/wordle")).shows("No points", "streak of **7** days has ended").hides("** today")
	w.pass(24 * time.Hour)
	alice.solves("daily", 1).hides("has ended")
	bob.solves("daily", 1).shows("streak of **7** days has ended")
}

func TestOnlyTheFirstThreeGuessWinsCountEachDay(t *testing.T) {
	w := newWorld(t)
	alice, bob, _ := w.trio()
	wins := func(m member, limit string) answer {
		return m.types("/guess number:" + w.secret(alice.types("/guess max:"+limit)))
	}
	wins(alice, "10").shows("Not ranked")
	for range 3 {
		wins(alice, "1000").hides("Not ranked")
	}
	wins(alice, "1000").shows("Not ranked")
	wins(bob, "1000").hides("Not ranked")
	w.pass(24 * time.Hour)
	wins(alice, "1000")
	alice.types("/ranking game:guess").shows("alice · **4**", "bob · **1**")
}

func TestAButtonOpensAPageInPrivate(t *testing.T) {
	alice := newWorld(t).member("alice")
	for _, label := range []string{"Ranking", "Statistics"} {
		alice.presses(alice.types("/help"), label).is(commands.Ephemeral).shows(label)
	}
}

func TestOnlyTheFirstThreeCountEachDay(t *testing.T) {
	w := newWorld(t)
	alice, bob, carol := w.trio()
	// A game that is begun has taken its turn, though others are finished first.
	alice.in(2).types("/wordle mode:practice guess:aahed")
	alice.solves("practice", 1)
	alice.solves("practice", 1).hides("Not ranked")
	alice.solves("practice", 1).shows("Not ranked")
	alice.types("/ranking mode:practice").shows("alice · **12** · 2/2")
	alice.types("/stats").shows("Played **3**")

	alice.beats(bob)
	bob.beats(alice)
	alice.beats(bob).hides("Not ranked")
	alice.beats(bob).shows("Not ranked", "alice **3–1** bob")
	alice.beats(carol)
	w.pass(12 * time.Hour)
	alice.beats(bob)
	alice.types("/ranking game:rps").shows("alice · **4** · 4–1–0")
	alice.types("/stats game:rps").shows("Played **6** · won **5** · win rate **83%**", "Win streak: **4** · best 4", "**4–1–0** bob\n**1–0–0** carol")
}

func TestPlayersAreKnownByIDAndShownByStoredName(t *testing.T) {
	w := newWorld(t)
	alice, bob, carol := w.trio()
	alice.named("twin").solves("daily", 1)
	bob.named("twin").solves("daily", 2)
	carol.solves("daily", 3)
	carol.named("<@1> **x**").solves("practice", 6)
	alice.types("/ranking").shows("twin · **6**", "twin · **5**", `\<\@1\> \*\*x\*\* · **4**`).hides("carol", "<@")
	alice.types("/history").hides("<@")
}

func TestLongNamesAreWholeOnBoardsAndCutInLists(t *testing.T) {
	w := newWorld(t)
	long := w.member("alice").named(strings.Repeat("W", 32))
	long.beats(w.member("bob")).shows("**" + long.Name + "** wins")
	for _, line := range []string{"/ranking game:rps", "/history game:rps", "/stats game:rps player:bob"} {
		long.types(line).shows(strings.Repeat("W", 17) + "…").hides(strings.Repeat("W", 18))
	}
}

func TestALargeRankingFitsOnEveryPage(t *testing.T) {
	w := newWorld(t)
	underscores := strings.Repeat("_", 32)
	var players []member
	for i := range 500 {
		players = append(players, w.member(fmt.Sprint(i)).named(underscores))
	}
	players[0].rig("en", "ABIDE")
	for wave := range 50 {
		var requests []commands.Request
		for _, p := range players[10*wave : 10*wave+10] {
			requests = append(requests, p.typing("/wordle guess:abide"))
		}
		w.together(requests...)
	}
	w.pass(24 * time.Hour)
	players[0].solves("daily", 1)

	asker := players[437]
	page, rows := asker.types("/ranking"), 0
	for number := 1; ; number++ {
		page.shows(fmt.Sprintf("Page %d of 50", number))
		if strings.Count(page.String(), "👈") != 1 {
			t.Fatalf("the asker does not show once:\n%s", page)
		}
		rows += strings.Count(page.String(), "🥈")
		if page.button("Next").Disabled {
			break
		}
		page = asker.presses(page, "Next")
	}
	// All but the leader share second place, and the asker's row is repeated on 49 pages.
	if rows != 499+49 {
		t.Errorf("saw %d rows in second place", rows)
	}
}

func TestHistoryPagesAndFilters(t *testing.T) {
	w := newWorld(t)
	alice, bob, _ := w.trio()
	var newestFirst []string
	for i := range 23 {
		player, mode := [...]member{alice, bob}[i%2], [...]string{"practice", "channel", "daily"}[i%3]
		newestFirst = append([]string{w.secret(player.solves(mode, 1))}, newestFirst...)
		w.pass(8 * time.Hour)
	}
	listed := func(page answer, words []string) answer {
		t.Helper()
		for i, word := range words {
			page.shows(fmt.Sprintf("`%d` ✅ %s", i+1, word))
		}
		return page.hides(fmt.Sprintf("`%d`", len(words)+1))
	}
	page := listed(alice.types("/history").is(commands.Ephemeral), newestFirst[:10])
	w.pass(20 * time.Minute)
	page = listed(alice.presses(page, "Next").is(commands.Update), newestFirst[10:20])
	page = listed(alice.presses(page, "Next"), newestFirst[20:])
	page = listed(alice.presses(page, "Previous"), newestFirst[10:20])
	page = listed(alice.presses(alice.presses(page, "3").shows(newestFirst[12], "[Review]"), "Back"), newestFirst[10:20])
	if first := listed(alice.presses(page, "Previous"), newestFirst[:10]); !first.button("Previous").Disabled {
		t.Error("the first page has one before it")
	}

	listed(alice.types("/history player:bob mode:daily"), []string{newestFirst[5], newestFirst[11], newestFirst[17]})
	listed(alice.types("/history period:week"), newestFirst[:3])
	listed(alice.types("/history player:alice result:won language:en mode:practice period:last-week word:"+newestFirst[22]), newestFirst[22:])
	for _, filter := range []string{"language:ca", "result:lost", "result:drawn", "game:ttt", "period:today", "player:bob word:" + newestFirst[22]} {
		alice.types("/history " + filter).shows("No finished games")
	}
	alice.on(2).types("/history").shows("No finished games")
	alice.types("/history word:cat").refused("five letters")
}

func TestAGameBetweenMembersIsListedOnce(t *testing.T) {
	w := newWorld(t)
	alice, bob, carol := w.trio()
	alice.beats(bob)
	for _, filter := range []string{"", " result:won", " result:lost", " player:bob", " player:bob result:lost"} {
		carol.presses(carol.types("/history game:rps"+filter).hides("`2`"), "1").shows("Paper wins").hides("Rematch")
	}
	carol.types("/history game:rps player:bob result:won").shows("No finished games")
}

func TestWordleStats(t *testing.T) {
	w := newWorld(t)
	alice, bob, _ := w.trio()
	alice.solves("daily", 3)
	alice.solves("practice", 3)
	alice.solves("practice", 5)
	alice.givesUp(alice.types("/wordle mode:practice"))
	bob.types("/stats player:alice").shows(
		"**alice**", "Played **4** · won **3** · win rate **75%**", "`2` 0\n`3` 🟩🟩🟩🟩🟩🟩🟩🟩 2\n`4` 0\n`5` 🟩🟩🟩🟩 1")
}

func TestAGameThatCannotBeLostHasNoWinRate(t *testing.T) {
	w := newWorld(t)
	alice := w.member("alice")
	alice.types("/guess number:" + w.secret(alice.types("/guess")))
	alice.types("/stats game:guess").shows("Games won **1**").hides("%", "streak")
	w.member("manager").types("/setup language:ca")
	alice.types("/stats game:guess").shows("Partides guanyades: **1**").hides("%", "ratxa")
}

func TestAGameFinishedLateLeavesItsWeekClosed(t *testing.T) {
	w := newWorld(t)
	alice, bob, carol := w.trio()
	w.at("2027-02-14T20:00:00Z")
	bob.solves("practice", 4)
	late := w.secret(alice.types("/wordle mode:practice guess:aahed"))
	inGrace := w.secret(carol.types("/wordle mode:practice guess:aahed"))
	shared := w.secret(bob.types("/wordle mode:channel guess:aahed"))
	bob.types("/wordle mode:practice guess:aahed")
	w.at("2027-02-15T00:59:59Z")
	carol.types("/wordle mode:practice guess:" + inGrace)

	w.pass(time.Second)
	lastWeek := func() string {
		return bob.types("/ranking mode:practice period:last-week").shows("🥇 carol · **5**").String() + bob.types("/history period:last-week").String()
	}
	closed := lastWeek()
	alice.types("/wordle mode:practice guess:" + late).shows("Congratulations")
	bob.types("/wordle mode:channel guess:" + shared).shows("Congratulations")
	// The late win is one of the day's three.
	alice.solves("practice", 1)
	alice.solves("practice", 1).hides("Not ranked")
	alice.solves("practice", 1).shows("Not ranked")
	w.at("2027-02-15T21:00:00Z")
	bob.types("/history period:today player:bob").shows("X/6", shared)
	bob.types("/ranking mode:practice").shows("alice · **17**")
	if got := lastWeek(); got != closed {
		t.Errorf("last week was\n%s\nand became\n%s", closed, got)
	}
}

func TestAMutedMemberGetsPrivatePagesInTheirOwnLanguage(t *testing.T) {
	w := newWorld(t)
	alice := w.member("alice")
	finished, posted := alice.solves("daily", 2), alice.types("/ranking")
	alice.types("/settings language:ca")
	alice.muted = true
	alice.presses(finished, "Share").is(commands.Ephemeral).shows("només ho veus tu", "2/6", "Anglès")
	alice.picks(posted, "month").is(commands.Ephemeral).shows("**Aquest mes")
	for _, label := range []string{"Classificació", "Estadístiques"} {
		page := alice.presses(alice.types("/help"), label).is(commands.Ephemeral).shows(label)
		alice.picks(page, "rps").is(commands.Update).shows(label)
	}
}

func TestAListsControlsTakeFewRows(t *testing.T) {
	w := newWorld(t)
	alice := w.member("alice")
	for i := range 12 {
		w.member(fmt.Sprint("player", i)).solves("daily", 1+i/3)
	}
	if page := alice.types("/ranking").shows("`#4` player"); len(page.Rows) != 2 {
		t.Errorf("the ranking has %d rows of controls", len(page.Rows))
	}
	w.pass(24 * time.Hour)
	alice.solves("practice", 1)
	page := alice.types("/history").shows("-# Today\n`1`", "-# Yesterday\n`2`")
	if len(page.Rows) != 3 {
		t.Errorf("history has %d rows of controls", len(page.Rows))
	}
	page = alice.picks(alice.presses(page, "Filter").is(commands.Update), "practice").shows("**Practice**", "`1`").hides("`2`")
	alice.picks(page, "any-mode").shows("`10`")
}

func TestTheFirstReleasesMenusStillFilter(t *testing.T) {
	w := newWorld(t)
	alice := w.member("alice")
	alice.solves("daily", 1)
	page := alice.types("/ranking language:ca").shows("Nobody has won")
	r := alice.clicking(page, "ranking:page:l:wordle:0:daily:ca:0:0::0:"+commands.Number(alice.ID))
	r.Input = "all"
	w.serve(r).is(commands.Update).shows("🥇 alice")
}
