package settings

import (
	"parlor/commands/text"
)

var (
	title          = text.New("settings.title", "Your settings")
	languageLine   = text.New("settings.language_line", "Language: **{language}**")
	followsServer  = text.New("settings.follows_server", "Language: **{language}, like the server**")
	serverLabel    = text.New("settings.server_label", "Like the server")
	followsDiscord = text.New("settings.follows_discord", "Language: **{language}, following Discord**")
	discordLabel   = text.New("settings.discord_label", "Follow Discord")
	everyServer    = text.New("settings.every_server", "They hold in every server.")
)
