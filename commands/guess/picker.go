package guess

import "parlor/commands/text"

// What Discord's command picker shows.
var (
	aboutCommand = text.New("picker.guess", "Guess the channel's secret number")
	aboutNumber  = text.New("picker.guess_number", "Your guess")
	aboutMax     = text.New("picker.guess_max", "The largest that a new game's number can be (1000)")
)
