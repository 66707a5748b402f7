package ttt

import "parlor/commands/text"

// What Discord's command picker shows.
var (
	aboutSignSetting = text.New("picker.settings_sign", "Your tic-tac-toe sign: one letter, digit, symbol or emoji")
	aboutCommand     = text.New("picker.ttt", "Play tic-tac-toe against a member or the bot")
	aboutOpponent    = text.New("picker.ttt_opponent", "Whom to challenge (anyone)")
	aboutSign        = text.New("picker.ttt_sign", "Your sign: one letter, digit, symbol or emoji (X)")
	aboutDifficulty  = text.New("picker.ttt_difficulty", "Play the computer at this level")
	aboutRow         = text.New("picker.ttt_row", "Your move: the row, from the top")
	aboutColumn      = text.New("picker.ttt_column", "Your move: the column, from the left")
)
