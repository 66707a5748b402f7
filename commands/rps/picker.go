package rps

import "parlor/commands/text"

// What Discord's command picker shows.
var (
	aboutCommand  = text.New("picker.rps", "Play rock-paper-scissors against the bot or a member")
	aboutMove     = text.New("picker.rps_move", "Rock, paper or scissors")
	aboutOpponent = text.New("picker.rps_opponent", "Whom to challenge (the bot)")
	aboutRounds   = text.New("picker.rps_rounds", "Best of how many rounds: an odd number (3)")
)
