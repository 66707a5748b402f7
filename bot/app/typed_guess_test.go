package app_test

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"parlor/commands"
)

// asked returns the question that a guess without a mode gets.
func (m member) asked(guess string) answer {
	m.w.t.Helper()
	return m.types("/wordle guess:" + guess).is(commands.Ephemeral).shows("[My game] [Channel]")
}

func TestATypedGuessGoesToThePrivateGameUsedInThePastHour(t *testing.T) {
	w := newWorld(t)
	alice := w.member("alice")
	alice.types("/wordle guess:aahed").shows("Wordle #39")
	alice.types("/wordle mode:practice")
	w.pass(time.Hour - time.Second)
	alice.in(2).types("/wordle guess:soare").shows("Practice")
	alice.types("/wordle")
	alice.types("/wordle guess:roate").shows("Wordle #39", "AAHED")

	w.at("2027-02-08T20:00:00Z")
	alice.types("/wordle mode:practice")
	w.pass(time.Hour)
	alice.types("/wordle guess:vlogs").shows("Wordle #39")
	alice.types("/wordle mode:practice")
	w.at("2027-02-09T08:00:00Z")
	alice.types("/wordle guess:maths").shows("Wordle #40", "Round 2")
}

func TestATypedGuessAfterTheDailyShowsItsResult(t *testing.T) {
	w := newWorld(t)
	alice, bob, _ := w.trio()
	alice.rig("en", "ABIDE")
	alice.types("/wordle guess:abide")
	bob.types("/wordle mode:channel")
	again := alice.types("/wordle guess:abide").is(commands.Ephemeral).shows("already played", "Congratulations", "[Practice]")
	alice.presses(again, "Practice").shows("Round 1")

	bob.types("/wordle mode:daily guess:abide")
	bob.deletesEverything()
	bob.in(2).types("/wordle guess:abide").is(commands.Ephemeral).shows("already played", "[Practice]")
}

func TestLookingAtTheChannelsBoardMovesNoGuessThere(t *testing.T) {
	w := newWorld(t)
	alice := w.member("alice")
	secret := w.secret(alice.types("/wordle guess:aahed"))
	alice.types("/wordle mode:channel")
	alice.types("/wordle guess:"+secret).is(commands.Ephemeral).shows("Wordle #39", "Congratulations")
}

func TestTheQuestionIsAskedUnlessTheLatestGuessWasPrivateAndRecent(t *testing.T) {
	w := newWorld(t)
	alice, bob, _ := w.trio()
	board := bob.types("/wordle mode:channel")
	alice.types("/wordle guess:cat").refused("five letters")
	alice.in(2).types("/wordle mode:practice")
	alice.presses(alice.asked("aahed"), "My game").is(commands.Update).shows("Practice", "AAHED")
	alice.types("/wordle guess:soare").shows("Practice", "SOARE")

	alice.fills(board, "Guess", "roate")
	w.pass(time.Minute)
	alice.presses(alice.asked("vlogs"), "Channel").is(commands.Public).shows("Channel", "ROATE", "VLOGS")
	alice.presses(alice.asked("maths"), "My game").shows("Practice", "Round 4")
	w.pass(time.Hour)
	alice.asked("comms")
	alice.in(2).types("/wordle guess:comms").shows("Wordle #39")
}

func TestAGuessForAChannelGameThatHasJustEndedSpendsNothing(t *testing.T) {
	for _, ending := range []string{"solved", "solved and dealt again", "given up"} {
		w := newWorld(t)
		alice, bob, _ := w.trio()
		board := bob.types("/wordle mode:channel")
		secret := w.secret(board)
		if ending == "given up" {
			bob.givesUp(board)
		} else {
			alice.types("/wordle mode:daily guess:aahed")
			alice.fills(board, "Guess", "soare")
			bob.fills(board, "Guess", secret)
		}
		if ending == "solved and dealt again" {
			bob.types("/wordle mode:channel")
		}
		w.restart()
		w.pass(9 * time.Minute)
		question := alice.asked(secret).shows("has just ended")
		alice.presses(question, "Channel").refused("already over")
		alice.types("/wordle").hides(secret)
		alice.presses(question, "My game").shows("Wordle #39", secret)
	}
}

func TestAChannelGameThatEndedAWhileAgoOrElsewhereRaisesNoQuestion(t *testing.T) {
	w := newWorld(t)
	alice, bob, carol := w.trio()
	w.at("2027-02-08T23:55:00Z")
	bob.solves("channel", 2)
	carol.in(2).types("/wordle guess:aahed").shows("Wordle #39")
	w.pass(10*time.Minute - time.Second)
	alice.asked("aahed")
	w.pass(time.Second)
	alice.types("/wordle guess:aahed").shows("Wordle #40")
}

func TestChannelNeverPlaysOnALaterGame(t *testing.T) {
	w := newWorld(t)
	alice, bob, _ := w.trio()
	board := bob.types("/wordle mode:channel")
	question := alice.asked("aahed")
	bob.presses(bob.givesUp(board), "Play again")
	alice.presses(question, "Channel").refused("already over")
	bob.types("/wordle mode:channel").shows("Round 1")
}

func TestAQuestionPlaysItsGuessOnce(t *testing.T) {
	for _, taps := range [][2]string{{"My game", "My game"}, {"Channel", "Channel"}, {"My game", "Channel"}} {
		w := newWorld(t)
		alice, bob, _ := w.trio()
		bob.types("/wordle mode:channel")
		// The first tap may end this game, and the second must not fall through to the daily.
		secret := w.secret(alice.types("/wordle mode:practice"))
		question := alice.asked(secret)
		answers := w.together(alice.clicking(question, question.button(taps[0]).ID), alice.clicking(question, question.button(taps[1]).ID))
		if (answers[0].status == commands.Answered) == (answers[1].status == commands.Answered) {
			t.Errorf("%v gave:\n%s\n%s", taps, answers[0], answers[1])
		}
		w.restart()
		w.pass(59 * time.Minute)
		alice.presses(question, "My game").refused("already been played")
		w.pass(2 * time.Minute)
		alice.presses(question, "Channel").refused("over an hour old")
		alice.types("/wordle").shows("Round 1")
	}
}

func TestTheQuestionKeepsAllThatWasTyped(t *testing.T) {
	w := newWorld(t)
	alice, bob, _ := w.trio()
	alice.rig("ca", "PORTA")
	bob.types("/wordle mode:channel language:ca")
	alice.types("/settings language:ca")
	question := alice.types("/wordle language:ca hard:true guess: plac\u0327a ").shows("**PLAÇA** és per a la teva partida")
	w.restart()
	alice.presses(question, "La meva partida").shows("Wordle #39 · Català · Mode difícil", "PLAÇA")
	bob.presses(bob.asked("col·la"), "Channel").shows("COLLA")
}

func TestAGameStoredByTheFirstReleaseTakesTypedGuesses(t *testing.T) {
	w := newWorld(t)
	alice, bob, _ := w.trio()
	for _, m := range []member{alice, bob} {
		board := m.types("/wordle mode:practice guess:aahed")
		var state map[string]json.RawMessage
		w.check(json.Unmarshal(w.gameOf(board).State, &state))
		for _, added := range []string{"guessed", "guessed_at", "used_at"} {
			delete(state, added)
		}
		old, err := json.Marshal(state)
		w.check(err)
		w.overwrite(board, string(old))
	}
	w.restart()
	alice.types("/wordle guess:soare").shows("Practice", "Round 3")
	w.pass(time.Hour)
	bob.types("/wordle guess:soare").shows("Wordle #39", "Round 2")
}

func TestWordleWorksBesideAGameThatItCannotRead(t *testing.T) {
	for _, unknown := range []*strings.Replacer{
		strings.NewReplacer(`"language":"en"`, `"language":"eu"`), strings.NewReplacer(`"mode":"`, `"mode":"speed-`),
	} {
		w := newWorld(t)
		alice, bob, _ := w.trio()
		boards := []answer{alice.types("/wordle mode:practice"), alice.types("/wordle mode:channel"), bob.types("/wordle")}
		states := make([]string, len(boards))
		for i, board := range boards {
			states[i] = unknown.Replace(string(w.gameOf(board).State))
			w.overwrite(board, states[i])
		}
		w.restart()
		w.meter.proxy = nil // setting a game aside takes round trips of its own, once
		alice.types("/wordle guess:aahed").shows("Wordle #39", "Round 2")
		alice.types("/wordle mode:practice").shows("Round 1")
		alice.types("/wordle mode:channel").shows("Round 1")
		bob.types("/wordle").shows("already played", "[Practice]")
		for i, board := range boards {
			if string(w.gameOf(board).State) != states[i] {
				t.Errorf("the game was changed:\n%s", board)
			}
		}
	}
}
