package help

import "parlor/commands/text"

// What Discord's command picker shows.
var (
	aboutCommand = text.New("picker.help", "Show the games, their rules and your open ones")
	aboutGame    = text.New("picker.help_game", "Show one game's rules and options")
)
