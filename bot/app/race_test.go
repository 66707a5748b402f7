package app_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"parlor/commands"
	"parlor/engines/calendar"
	"parlor/engines/domain"
	"parlor/engines/league"
)

// settle lets cards catch up.
func (w *world) settle() {
	w.t.Helper()
	for range 3 {
		w.pass(5 * time.Second)
	}
}

// races plays a card with the given number of tries, of which seven is a loss.
func (m member) races(card answer, tries int) answer {
	m.w.t.Helper()
	board := m.presses(card, "Play").is(commands.Ephemeral)
	secret := m.w.secret(board)
	for _, word := range wrongWords[:tries-1] {
		board = m.fills(board, "Guess", word)
	}
	if tries > len(wrongWords) {
		return board
	}
	return m.fills(board, "Guess", secret).shows("Congratulations")
}

// sets posts a word with a hint.
func (m member) sets(word, hint string) answer {
	m.w.t.Helper()
	r := m.request(commands.ModalSubmit, m.types("/wordle mode:custom").is(commands.ShowModal).modal.ID)
	r.Input, r.OptionalInput = word, hint
	return m.w.serve(r)
}

func TestARace(t *testing.T) {
	w := newWorld(t)
	alice, bob, carol := w.trio()
	dave := w.member("dave")
	card := alice.types("/wordle mode:race").is(commands.Public)
	secret := w.secret(card)
	carol.races(card, 3)
	bob.races(card, 2)
	w.restart()
	alice.races(card, 2)
	dave.presses(card, "Play")
	dave.types("/wordle guess:soare").shows("Race")
	w.settle()
	card.now().shows("`2/6` bob, alice", "`3/6` carol", "dave · try 2").hides(secret, "SOARE", "AAHED", "🥇")
	bob.presses(card, "Play").shows("Congratulations")

	w.pass(time.Hour)
	w.settle()
	card.now().shows("🥇 `2/6` bob, alice", "🥉 `3/6` carol", "`X/6` dave", "The word was **"+secret).hides("[Play]")
	w.member("erin").presses(card, "Play").is(commands.Ephemeral).shows("The word was")
	alice.types("/ranking mode:race").shows("alice", "bob").hides("carol")
	alice.types("/ranking").hides("alice")
	alice.types("/stats").shows("No finished games")
	carol.presses(carol.presses(carol.types("/history mode:race player:carol").shows(secret), "1"), "Review").shows("Skill")
	w.todayCards(0)
}

func TestARaceEarnsAPointOnlyIfTwoFinishAndThriceADay(t *testing.T) {
	w := newWorld(t)
	alice, bob, _ := w.trio()
	points := func() int {
		board := league.Leaderboard{League: domain.LeagueID(alice.server), Kind: "race", Filter: domain.Variant{Mode: "race"}, Span: calendar.Always}
		row, _ := w.store.FindStanding(t.Context(), board, alice.ID)
		return row.Points
	}
	card := alice.types("/wordle mode:race")
	alice.races(card, 1)
	bob.fills(bob.presses(card, "Play"), "Guess", "soare")
	if w.pass(time.Hour); points() != 0 {
		t.Errorf("a race that one finished earned %d", points())
	}
	for range 4 {
		card := alice.types("/wordle mode:race")
		alice.races(card, 1)
		bob.races(card, 7)
	}
	if w.pass(time.Hour); points() != 3 {
		t.Errorf("four races earned %d", points())
	}
}

func TestARaceBetweenTwo(t *testing.T) {
	w := newWorld(t)
	alice, bob, carol := w.trio()
	alice.types("/wordle mode:race opponent:bot").refused("I know the word")
	alice.types("/wordle mode:practice opponent:bob").refused("mode:race")
	card := alice.types("/wordle mode:race opponent:bob").is(commands.Public)
	if !slices.Equal(card.Ping, []domain.UserID{bob.ID}) {
		t.Errorf("it pings %v", card.Ping)
	}
	bob.types("/wordle mode:race opponent:alice").refused("already have a race")
	carol.presses(card, "Play").refused("between two")
	alice.races(card, 3)
	w.pass(23 * time.Hour)
	bob.races(card, 2)
	w.settle()
	card = card.now().shows("🥇 `2/6` bob", "alice **0–1** bob")

	again := alice.presses(card, "Rematch").is(commands.Public)
	bob.presses(card, "Rematch").refused("already have a race")
	alice.races(again, 2)
	bob.races(again, 2)
	w.settle()
	again.now().shows("🥇 `2/6` alice, bob", "1 tied")
	bob.types("/stats").shows("**1–0–1** alice")

	ignored := alice.types("/wordle mode:race opponent:carol")
	alice.races(ignored, 1)
	w.pass(24 * time.Hour)
	alice.types("/stats").hides("carol")
	bob.types("/settings challenges:false")
	alice.types("/wordle mode:race opponent:bob").refused("turned challenges off")
}

func TestYourOwnWord(t *testing.T) {
	w := newWorld(t)
	alice, bob, carol := w.trio()
	alice.rig("en", "ABIDE")
	alice.sets("qqqqq", "").refused("not in the English")
	alice.sets("fuzzy", "It is FUZZY!").refused("gives the word away")
	daily, other := alice.sets("abide", ""), alice.sets("fuzzy", "")
	if daily.String() != other.String() {
		t.Errorf("today's word gets another answer:\n%s", daily)
	}
	card := alice.sets(" Roate ", "@everyone [see](https://example.com)").is(commands.Public).
		shows(`\@everyone \[see\]\(https\://example\.com\)`).hides("ROATE")
	alice.presses(card, "Play").refused("You know this word")
	bob.races(card, 2)
	carol.fills(carol.presses(card, "Play"), "Guess", "maths")
	alice.presses(card, "See guesses").is(commands.Ephemeral).shows("bob", "AAHED", "carol", "MATHS")
	w.pass(24 * time.Hour)
	w.settle()
	card.now().shows("ROATE", "🥇 `2/6` bob")
	bob.types("/ranking mode:race").hides("bob")
	bob.types("/history mode:custom").shows("ROATE")
	alice.inDM().types("/wordle mode:custom").refused("Nobody else")
}

func TestNothingSpoilsACard(t *testing.T) {
	w := newWorld(t)
	alice, bob, carol := w.trio()
	dave := w.member("dave")
	practice := alice.solves("practice", 3)
	secrets := []string{w.secret(practice), "AAHED"}
	card := alice.presses(practice, "Challenge friends").is(commands.Public).shows("in **3** tries").hides(secrets...)
	alice.presses(practice, "Challenge friends").refused("already")
	finished := bob.races(card, 2)
	carol.fills(carol.presses(card, "Play"), "Guess", "maths")
	w.settle()
	card.now().hides(secrets...)
	for _, m := range []member{carol, dave} {
		m.presses(card, "See guesses").refused("No spoilers")
		for _, board := range []answer{practice, finished} {
			m.presses(board, "Review").refused("No spoilers")
		}
		history := m.types("/history").hides(secrets...)
		m.presses(history, "1").hides(secrets...)
		m.presses(history, "2").hides(secrets...)
		m.types("/history word:" + secrets[0]).shows("No finished games")
		m.presses(m.types("/privacy"), "Export").hides(secrets...)
		m.types("/help").hides(secrets...)
	}
	bob.presses(card, "See guesses").shows("MATHS")

	// Neither voiding nor deleting gives a second try.
	_, err := w.store.ErasePlayer(t.Context(), bob.ID)
	w.check(err)
	bob.presses(card, "Play").refused("already played")
	w.pass(24 * time.Hour)
	dave.types("/history word:" + secrets[0]).shows(secrets[0])
}

func TestEndingACard(t *testing.T) {
	w := newWorld(t)
	alice, bob, carol := w.trio()
	manager := w.member("manager")
	card := alice.sets("fuzzy", "a rude hint")
	board := bob.fills(bob.presses(card, "Play"), "Guess", "maths")
	alice.presses(card, "End").refused("Only a manager")
	manager.presses(manager.presses(card, "End"), "End game").shows("no result")
	w.settle()
	card.now().shows("A manager ended").hides("FUZZY", "rude", "[Play]")
	bob.presses(board, "Guess").shows("A manager ended")
	bob.types("/history").shows("No finished games")

	challenge := alice.types("/wordle mode:race opponent:carol")
	carol.presses(carol.presses(challenge, "End"), "End game")
	w.settle()
	challenge.now().shows("**carol** declined")

	deleted := alice.sets("fuzzy", "my own hint")
	_, err := w.store.ErasePlayer(t.Context(), alice.ID)
	w.check(err)
	w.settle()
	deleted.now().shows("has been deleted").hides("hint")
}

func TestARaceThatRanOutDuringAnOutageHasNoWinner(t *testing.T) {
	w := newWorld(t)
	alice, bob, carol := w.trio()
	card := alice.types("/wordle mode:race")
	alice.races(card, 4)
	bob.races(card, 5)
	carol.fills(carol.presses(card, "Play"), "Guess", "maths")
	w.skip(2 * time.Hour)
	w.restart()
	w.settle()
	card.now().shows("The word was").hides("carol")
	alice.types("/ranking mode:race").hides("alice")
}

func TestACardHoldsACrowd(t *testing.T) {
	w := newWorld(t)
	card := w.member("alice").types("/wordle mode:race")
	var presses []commands.Request
	for i := range 300 {
		presses = append(presses, w.member(fmt.Sprintf("a long name %03d", i)).clicking(card, card.button("Play").ID))
	}
	for batch := range slices.Chunk(presses, 50) {
		w.together(batch...)
	}
	w.settle()
	card = card.now().shows(" more")
	if list := w.member("alice").readsAll(card, "Everyone", "Next"); strings.Count(list, "a long name") != 300 {
		t.Errorf("the list is not whole:\n%s", list)
	}
	manager := w.member("manager")
	manager.presses(manager.presses(card, "End"), "End game")
	w.settle()
	w.checkReply(commands.Reply{Mode: commands.Public, Message: card.now().shows("A manager ended").Message})
}
