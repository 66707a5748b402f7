package help

import "parlor/commands/text"

var (
	greeting        = text.New("help.greeting", "Welcome to Parlor, {name}!")
	pickGame        = text.New("help.pick_game", "Pick a game for its rules and ways to play.")
	commandsHeading = text.New("help.commands_heading", "Commands")

	playLabel     = text.New("help.play_label", "Play {game}")
	settingsLabel = text.New("help.settings_label", "Settings")
	privacyLabel  = text.New("help.privacy_label", "Privacy")
	setupLabel    = text.New("help.setup_label", "Set up")
	backLabel     = text.New("help.back_label", "Back")
)
