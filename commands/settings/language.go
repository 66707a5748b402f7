package settings

import (
	"parlor/commands"
	"parlor/commands/games"
	"parlor/commands/text"
	"parlor/commands/view"
)

func languageSetting() games.Setting {
	return games.Setting{
		Option: commands.TextOption(commands.LanguageSetting, "The language of your private replies, or the server's",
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
	shown := games.Shown{Line: v.Say(followsServer, text.LanguageTitle(v.Language))}
	if v.Settings[commands.LanguageSetting] != "" {
		shown.Line = v.Say(languageLine, text.LanguageTitle(v.Language))
	}
	// Each language is offered in its own words, for those who cannot read the present one.
	for _, other := range text.Languages() {
		if other != v.Language {
			shown.Buttons = append(shown.Buttons, games.Alternative{Label: text.LanguageTitle(other)(other), Value: string(other)})
		}
	}
	return shown
}
