package setup

import (
	"github.com/bwmarrin/discordgo"

	"parlor/commands"
	"parlor/commands/text"
	"parlor/commands/view"
	"parlor/engines/domain"
)

// followDiscord is the choice of no language of the server's own.
const followDiscord = "discord"

var (
	followsDiscord = text.New("setup.follows_discord", "{language}, following Discord")
	discordLabel   = text.New("setup.discord_label", "Follow Discord")
)

// chosenLanguage returns a choice as it is stored.
func chosenLanguage(choice string) string {
	if choice == followDiscord {
		return ""
	}
	return choice
}

func languageTitle(server domain.Server) text.Phrase {
	title := text.LanguageTitle(server.Language())
	if server.ChosenLanguage == "" {
		return followsDiscord.With(title)
	}
	return title
}

func languageMenu(v view.View) commands.Row {
	chosen := v.Server.ChosenLanguage
	options := []discordgo.SelectMenuOption{{Label: v.Say(discordLabel), Value: followDiscord, Default: chosen == ""}}
	for _, language := range text.Languages() {
		options = append(options, discordgo.SelectMenuOption{
			Label: text.LanguageTitle(language)(language), Value: string(language), Default: string(language) == chosen,
		})
	}
	return commands.Menu(v.Say(languageLabel), commands.ID(name, languageAction), options)
}
