package settings

import "parlor/commands/text"

// What Discord's command picker shows.
var (
	aboutCommand  = text.New("picker.settings", "Choose your language, colours and sign")
	aboutLanguage = text.New("picker.settings_language", "The language of your private replies, or the server's")
)
