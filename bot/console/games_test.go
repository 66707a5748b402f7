package console_test

import (
	"strconv"
	"testing"
	"time"
)

func TestGuessToItsEnd(t *testing.T) {
	s := sit(t)
	s.say("press Guess the number", "press 2").want("Guess a number between 0 and 1000:")
	s.say("many").want("Invalid input, must enter a number between 0 and 1000.", "Only alice sees this.")
	for low, high := 0, 1000; !s.shows("Congratulations, you guessed the number!"); {
		middle := (low + high) / 2
		switch s.say(strconv.Itoa(middle)); {
		case s.shows("Too low"):
			low = middle + 1
		case s.shows("Too high"):
			high = middle - 1
		default:
			s.want("Congratulations")
		}
	}
	// An older copy of the board takes no more moves.
	s.say("500").want("no button 500")
	s.say("play again").want("[1 Guess]")
}

func TestRockPaperScissorsToItsEnd(t *testing.T) {
	s := sit(t)
	s.say("/rps @bob rounds:1", "as bob", "accept", "ROCK").want("Only bob sees this.")
	s.say("as alice").want("You are now alice.", "Rock]")
	s.say("press Paper").want("Paper wins", "alice wins")

	for s.say("/rps"); !s.shows("Play again"); {
		s.say("sissors").want("Computer")
	}
}

func TestTicTacToeToItsEnd(t *testing.T) {
	s := sit(t)
	s.say("/ttt opponent:@bob sign: 7").want("@bob")
	s.say("as bob", "press accept with my sign 🐱").want("🐱 bob", "@alice")
	s.say("1 1").want("not your turn")
	s.say("as alice", "1 1", "as bob", "press 7", "as alice", "1,2", "as bob", "8", "as alice", "3").want("alice wins", "(1 7 )")
	s.say("press 9").want("greyed out")
	s.say("rematch", "as bob", "press Rematch").want("@bob, your turn")
	s.say("/ranking game:ttt").want("alice")
	s.say("2 2").want("@alice, your turn")

	s.say("as carol", "/ttt @bot", "pick Perfect").want("Perfect ✓")
	for square := 1; !s.shows("Play again"); square++ {
		if square > 9 {
			t.Fatal("the game did not end")
		}
		s.say("press " + strconv.Itoa(square))
	}
}

func TestWordleToItsEnd(t *testing.T) {
	s := sit(t)
	s.say("/wordle mode:practice", "zzzzz").want("Only alice sees this.")
	// None of these guesses is ever the answer.
	s.say("press Guess", "boxes").want("BOXES", "5 tries left")
	s.say("press Guess", "", "press guess maids").want("MAIDS", "4 tries left")
	s.say("as bob", "cakes").want("no move or button")
	s.say("press Give up").want("no button")
	s.say("as alice", "cakes", "/history", "lamps", "goats", "Trees").want("The word was")
	s.say("press Meaning").want("Open this in your browser: https://")
	s.say("/history", "press 1").want("BOXES", "TREES")
}

func TestABareLineGoesToTheBoardLastShown(t *testing.T) {
	s := sit(t)
	s.say("/wordle mode:channel", "boxes").want("Wordle · Channel", "BOXES")
	s.say("/wordle maids").want("[1 My game] [2 Channel]")
	s.say("cakes").want("Wordle · Channel", "CAKES")
	s.say("my game", "lamps").want("MAIDS", "LAMPS", "Only alice sees this.")
	s.say("/wordle mode:channel", "goats").want("Wordle · Channel", "GOATS")
}

// In Catalan, the Channel button's label is a fair guess too.
func TestALabelAnswersTheQuestionJustAsked(t *testing.T) {
	s := sit(t)
	s.say("/settings language:ca", "/wordle mode:channel", "/wordle boxes", "canal").want("BOXES", "5 tries left")
}

func TestARefusedMoveIsTriedAsAButton(t *testing.T) {
	sit(t).say("/guess", "guess").want("A number")
}

func TestABareNumberPressesAButtonUnlessItIsAMove(t *testing.T) {
	s := sit(t)
	s.say("/wordle mode:practice", "1", "boxes").want("BOXES")
	s.say("/rps", "2").want("📄", "Computer")
	if s.shows("Cheater") {
		t.Errorf("2 was taken for a throw:\n%s", s.shown)
	}
	s.say("/guess max:1000000000", "1").want("Too low")
}

func TestAGameOutlivesTheSitting(t *testing.T) {
	s := sit(t)
	s.say("/ttt @bob", "as bob", "accept", "as alice", "2 2")
	s.leave()
	s.start()
	s.say("/ttt").want("@bob, your turn", "[5 X ]")
}

func TestExpiryAndTheDailyPostAppearBeforeThePrompt(t *testing.T) {
	s := sit(t)
	s.say("/ttt @bob").wait(31 * time.Minute).want("has lapsed")
	s.say("/setup channel:#Games hour:9").want("#games")
	s.say("/wordle boxes", "give up", "yes").wait(25*time.Hour).want("In #games:", "Wordle")
	s.say("/setup", "press Void or reset", "pick @bob").want("bob")
}

func TestYesConfirmsGivingUp(t *testing.T) {
	s := sit(t)
	s.say("/wordle mode:practice", "boxes", "give up").want("Keep playing")
	s.say("keep playing", "give up", "yes").want("The word was")
}

func TestARaceToItsEnd(t *testing.T) {
	s := sit(t)
	s.say("/wordle opponent:@bob", "press Play", "aahed", "press Give up", "yes")
	s.say("as bob").want("X/6 alice")
	s.say("press Play", "aahed", "press Give up", "yes", "show").want("The word was", "Rematch")
	s.say("press Rematch").want("bob challenges alice")
}
