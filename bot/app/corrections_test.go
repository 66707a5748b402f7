package app_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"regexp"
	"testing"
	"time"

	"parlor/commands"
	"parlor/engines/domain"
	"parlor/storage"
)

const (
	isBlocked = "blocked in this server"
	isUnknown = "not in the English dictionary"
	hidden    = "•••••"
)

func TestAnAllowedWordIsPlayedInItsServerAndOutlastsItsUndoing(t *testing.T) {
	w := newWorld(t)
	alice, bob, carol := w.trio()
	manager := w.member("manager")
	alice.rig("en", "ABIDE")
	alice.types("/wordle guess:qzxqz").refused(isUnknown)
	manager.types("/setup allow:QZxqz")
	page := manager.fills(manager.presses(manager.types("/setup").shows("allowed: **1**"), "Words"), "Allow a word", " qzxqà ")
	page.shows("(2 of 25)", "QZXQZ, QZXQÀ")
	w.restart()
	alice.types("/wordle guess:qzxqz").shows("QZXQZ")
	bob.types("/wordle language:ca guess:qzxqa").shows("QZXQA")
	alice.on(2).types("/wordle guess:qzxqz").refused(isUnknown)
	card := manager.sets("qzxqz", "").is(commands.Public)

	manager.picks(manager.picks(page, "qzxqz"), "qzxqà").hides("QZXQ")
	alice.types("/wordle guess:qzxqa").refused(isUnknown)
	alice.presses(alice.types("/wordle guess:abide").shows("Congratulations"), "Review").shows("QZXQZ")
	// A free refusal would tell that this is not the card's word.
	board := carol.fills(carol.presses(card, "Play"), "Guess", "qzxqa").shows("Round 2")
	carol.presses(carol.fills(board, "Guess", "qzxqz").shows("Congratulations"), "Review").shows("Skill")
}

func TestCorrectingTellsNothingOfTodaysWord(t *testing.T) {
	replies := func(today string) string {
		manager := newWorld(t).member("manager")
		manager.rig("en", today)
		return fmt.Sprint(manager.types("/setup allow:abide"), manager.types("/setup block:abide"), manager.types("/setup"))
	}
	if hit, miss := replies("ABIDE"), replies("CRANE"); hit != miss {
		t.Errorf("today's word gets\n%s\nand another\n%s", hit, miss)
	}
}

func TestABlockBeginsTheNextDayAndSparesGamesUnderWay(t *testing.T) {
	w := playedYesterday(t)
	alice, bob, carol := w.trio()
	manager := w.member("manager")
	w.at("2027-02-09T23:30:00Z")
	alice.rig("en", "CRANE")
	manager.types("/setup block:crane").shows("⏳")
	manager.types("/setup block:speed")
	alice.types("/wordle guess:aahed")
	card := manager.sets("crane", "").is(commands.Public)
	practice := carol.types("/wordle mode:practice guess:speed").shows("SPEED")
	secret := w.secret(practice)
	manager.types("/setup block:" + secret)
	practice = carol.fills(practice, "Guess", secret).shows("Congratulations")

	w.at("2027-02-10T00:10:00Z")
	page := manager.types("/setup block:CRÀNE").shows("(3 of 25)").hides("⏳")
	// The other blocked word costs a try, as it did yesterday.
	alice.types("/wordle guess:speed").shows("Round 3")
	alice.types("/wordle guess:crane").shows("Congratulations", hidden).hides("CRANE", "SPEED", "Meaning")
	board := bob.fills(bob.presses(card, "Play"), "Guess", "speed").shows("Round 2")
	board = bob.fills(board, "Guess", "crane").shows("Congratulations")
	bob.presses(board, "See guesses").hides("CRANE", "SPEED")
	bob.presses(board, "Review").shows(hidden, "and this word").hides("CRANE", "SPEED")

	for _, mode := range []string{"daily", "practice", "channel"} {
		bob.types("/wordle guess:speed mode:" + mode).refused(isBlocked)
	}
	bob.fills(bob.presses(alice.types("/wordle mode:race"), "Play"), "Guess", "speed").shows(isBlocked, "Round 1")
	alice.sets("speed", "").refused(isBlocked)
	alice.sets("abide", "Not speed!").refused(isBlocked)
	carol.presses(practice, "Challenge friends").refused(isBlocked)
	alice.presses(alice.types("/history").shows(hidden).hides("CRANE", secret), "1").hides("CRANE", "SPEED")

	w.at("2027-02-10T09:00:00Z")
	w.hasPosted(2).shows("was **" + hidden).hides("CRANE")
	w.pass(24 * time.Hour)
	w.settle()
	card.now().shows("was **" + hidden).hides("CRANE")
	manager.picks(page, "speed")
	carol.types("/wordle guess:speed").shows("SPEED")
}

func TestABlockedWordIsNotDealt(t *testing.T) {
	for _, mode := range []string{"daily", "practice", "channel", "race"} {
		// The same dice deal the same word, unless it is blocked.
		deal := func(blocked string) string {
			w := newWorld(t)
			manager := w.member("manager")
			manager.types("/setup block:" + blocked)
			w.pass(24 * time.Hour)
			if mode != "daily" {
				manager.rig("en", "CRANE")
			}
			// These always pick the first word of a list.
			*w.chance = *rand.New(sourceFunc(func() uint64 { return 1 << 40 }))
			return w.secret(manager.types("/wordle mode:" + mode))
		}
		if first := deal("qzxqz"); deal(first) == first {
			t.Errorf("%s dealt %s, which is blocked", mode, first)
		}
	}
}

func TestAReviewAdvisesNoBlockedWord(t *testing.T) {
	w := newWorld(t)
	alice := w.member("alice")
	alice.rig("en", "SHAKE")
	alice.types("/wordle guess:aahed")
	alice.types("/wordle guess:shame")
	finished := alice.types("/wordle guess:shake")
	var named []string
	for _, match := range regexp.MustCompile(`(?:best: \*\*|Left: |, )([A-Z]{5})`).FindAllStringSubmatch(alice.presses(finished, "Review").String(), -1) {
		if word := match[1]; word != "SHAKE" && word != "SHAME" {
			named = append(named, word)
			w.member("manager").types("/setup block:" + word)
		}
	}
	if len(named) < 3 {
		t.Fatalf("the review names only %v", named)
	}
	w.pass(24 * time.Hour)
	alice.presses(finished, "Review").hides(named...).hides(hidden)
}

func TestCorrectionsHaveALimitAndGoWithTheServer(t *testing.T) {
	w := newWorld(t)
	manager := w.member("manager")
	for _, typed := range []string{"four", "**a**", "@here"} {
		manager.types("/setup allow:qzxqz hour:5 block:" + typed).refused("five letters")
	}
	var requests []commands.Request
	for letter := 'a'; letter < 'z'; letter++ {
		requests = append(requests, manager.typing(fmt.Sprintf("/setup allow:qqqq%c block:xxxx%c", letter, letter)))
	}
	for _, r := range requests {
		w.pass(10 * time.Second)
		w.serve(r)
	}
	manager.types("/setup allow:qqqqz").refused("25 words")
	manager.types("/setup block:qqqqa").refused("25 words")
	manager.types("/setup channel:games").shows("allowed: **25** · blocked: **25**", "09:00")

	ctx := context.Background()
	w.check(w.store.ChangeServer(ctx, manager.server, domain.ServerChange{PostRole: new(domain.RoleID(7))}, w.now()))
	manager.presses(manager.presses(manager.types("/setup"), "More…").shows("Void or reset"), "Words").shows("QQQQA", "XXXXY")

	w.check(w.store.SyncServers(ctx, domain.Shards{}, nil, w.now()))
	for range storage.KeptAfterLeaving/(12*time.Hour) + 4 {
		w.pass(12 * time.Hour)
	}
	manager.presses(manager.types("/setup"), "Words").hides("QQQQA", "XXXXY")
}
