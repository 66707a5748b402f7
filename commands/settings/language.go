package settings

import (
	"parlor/commands"
	"parlor/commands/games"
	"parlor/commands/text"
	"parlor/commands/view"
)

func languageSetting() games.Setting {
	return games.Setting{
		Option: commands.TextOption(commands.LanguageSetting, aboutLanguage,
			append(text.Languages(), serverLanguage)...),
		Parse: func(typed string) (string, error) {
			if typed == serverLanguage {
				return "", nil
			}
			return typed, nil
		},
		Show: showLanguage,
	}
}

func showLanguage(v view.View) games.Shown {
	chosen := text.Language(v.Settings[commands.LanguageSetting])
	var shown games.Shown
	// Each language is offered in its own words, for those who cannot read the present one.
	for _, language := range text.Languages() {
		if language != chosen {
			shown.Buttons = append(shown.Buttons, games.Alternative{Label: text.LanguageTitle(language)(language), Value: string(language)})
		}
	}
	line, label := followsServer, serverLabel
	if v.Server.ChosenLanguage == "" {
		line, label = followsDiscord, discordLabel
	}
	if chosen == "" {
		shown.Line = v.Say(line, text.LanguageTitle(v.Language))
		return shown
	}
	shown.Line = v.Say(languageLine, text.LanguageTitle(v.Language))
	shown.Buttons = append(shown.Buttons, games.Alternative{Label: v.Say(label), Value: serverLanguage})
	return shown
}
