package view

import (
	"parlor/commands/text"
)

var (
	computerName = text.New("view.computer_name", "Computer")
	nobodyName   = text.New("view.nobody_name", "Deleted player")
	giveUpLabel  = text.New("view.give_up_label", "Give up")
	keepLabel    = text.New("view.keep_label", "Keep playing")
	yesLabel     = text.New("view.yes_label", "Yes, give up")
	againLabel   = text.New("view.again_label", "Play again")
	// PlayLabel is on a button that starts a game.
	PlayLabel = text.New("view.play_label", "Play")
	// GuessLabel is on the button that asks for a guess.
	GuessLabel = text.New("view.guess_label", "Guess")
)
