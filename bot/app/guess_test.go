package app_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"parlor/commands"
)

func TestGuessByTypingAndByButton(t *testing.T) {
	w := newWorld(t)
	alice, bob, _ := w.trio()
	board := alice.types("/guess").is(commands.Public).shows("Guess a number between 0 and 1000:", "🟩🟩🟩🟩🟩🟩🟩🟩🟩🟩")
	secret := w.secret(board)
	bob.types("/guess number:1000").is(commands.Public).shows("Too high, try again.", "**0** to **999**")
	board = alice.fills(board, "Guess", " 0 ").is(commands.Update).shows("Too low, try again.").hides("Too high")
	board = bob.fills(board, "Guess", secret).shows(
		"Congratulations, you guessed the number!", "**bob** wins", "3 guesses used; halving needs at most 10").hides("Guess a number")
	alice.types("/ranking game:guess").shows("🥇 bob · **1**").hides("alice")
	alice.presses(board, "Play again").is(commands.Public).shows("between 0 and 1000")
}

func TestInvalidNumbersCostNothing(t *testing.T) {
	w := newWorld(t)
	alice := w.member("alice")
	const invalid = "Invalid input, must enter a number between 0 and 1000."
	alice.types("/guess number:1001").refused(invalid)
	board := alice.types("/guess max:1000").hides("already under way")
	alice.types("/guess max:5").shows("between 0 and 1000", "already under way")
	for _, entry := range []string{"foo", "-1", "1001", "5.5", strings.Repeat("9", 30), ""} {
		alice.types("/guess number:" + entry).refused(invalid)
		alice.fills(board, "Guess", entry).refused(invalid)
	}
	alice.types("/guess number:" + w.secret(board)).shows("1 guess used")
}

func TestACrowdsGuessesAllCount(t *testing.T) {
	w := newWorld(t)
	var typed, sent []commands.Request
	for i := range 25 {
		typed = append(typed, w.member(fmt.Sprint("typist", i)).typing(fmt.Sprint("/guess max:1000000000 number:", i)))
	}
	answers := w.together(typed...) // they race to start the game, too
	for i := range 25 {
		sent = append(sent, w.member(fmt.Sprint("clicker", i)).filling(answers[0], "Guess", fmt.Sprint(25+i)))
	}
	for i, a := range append(answers, w.together(sent...)...) {
		a.shows(fmt.Sprintf("**%d** · ", i), "Too low, try again.")
	}
	w.member("alice").types("/guess number:" + w.secret(answers[0])).shows("51 guesses used")
}

func TestAModalSentTwicePlaysOnce(t *testing.T) {
	w := newWorld(t)
	alice := w.member("alice")
	board := alice.types("/guess")
	w.together(alice.filling(board, "Guess", "0"), alice.filling(board, "Guess", "0"))
	alice.types("/guess number:" + w.secret(board)).shows("2 guesses used")
}

func TestNobodyLosesASharedGame(t *testing.T) {
	w := newWorld(t)
	alice, bob, _ := w.trio()
	board := alice.types("/guess number:0")
	bob.presses(board, "Give up").refused("Only the player who started")
	alice.givesUp(board).shows("The number was **" + w.secret(board))

	idle := alice.types("/guess number:0")
	w.pass(24 * time.Hour)
	idle.now().shows("Nobody found it")
	alice.types("/history game:guess").shows("`2` 🏳️")
	alice.types("/history game:guess result:lost").shows("No finished games")
	alice.types("/stats game:guess").shows("No finished games")
}

func TestASmallRangeIsNotRanked(t *testing.T) {
	w := newWorld(t)
	alice := w.member("alice")
	alice.types("/guess number:" + w.secret(alice.types("/guess max:999"))).shows("Not ranked")
	alice.types("/ranking game:guess").shows("Nobody has won")
	alice.types("/stats game:guess").shows("won **1**")
}
