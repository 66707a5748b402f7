package help

import "parlor/commands/text"

var (
	greeting  = text.New("help.greeting", "Welcome to Parlor, {name}!")
	pickGame  = text.New("help.pick_game", "Pick a game for its rules and ways to play.")
	openGames = text.NewPlural("help.open_games", "**You have {count} open game:**", "**You have {count} open games:**")

	resumeLabel   = text.New("help.resume_label", "Go back to a game…")
	playLabel     = text.New("help.play_label", "Play {game}")
	settingsLabel = text.New("help.settings_label", "Settings")
	privacyLabel  = text.New("help.privacy_label", "Privacy")
	setupLabel    = text.New("help.setup_label", "Set up")
	backLabel     = text.New("help.back_label", "Back")
)
