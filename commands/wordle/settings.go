package wordle

import (
	"parlor/commands"
	"parlor/commands/games"
	"parlor/commands/view"
	"parlor/commands/wordle/paint"
	"parlor/engines/domain"
)

// The names of the settings. The language and hard mode are remembered from play, and have no option.
const (
	colorsName      = "colors"
	languageSetting = "wordle_language"
	hardSetting     = "wordle_hard"
)

// The values of colorsName.
const (
	standard   = "standard"
	colorBlind = "colorblind"
)

var colorsSetting = games.Setting{
	Option: commands.TextOption(colorsName, "Wordle's tiles: colorblind ones differ in shape too", standard, colorBlind),
	Show: func(v view.View) games.Shown {
		if isColorBlind(v.Settings) {
			return games.Shown{Line: v.Say(colorBlindColors), Buttons: []games.Alternative{{Label: v.Say(standardLabel), Value: standard}}}
		}
		return games.Shown{Line: v.Say(standardColors), Buttons: []games.Alternative{{Label: v.Say(colorBlindLabel), Value: colorBlind}}}
	},
}

func isColorBlind(settings domain.Settings) bool { return settings[colorsName] == colorBlind }
func playsHard(settings domain.Settings) bool    { return settings[hardSetting] == "true" }

func (c *command) painter(v view.View, s state) paint.Painter {
	if v.Private && isColorBlind(v.Settings) || !v.Private && s.ColorBlind {
		return paint.Painter{Style: paint.ColorBlind, Tiles: c.tiles.Markup()}
	}
	return paint.Painter{Style: paint.Standard, Tiles: c.tiles.Markup()}
}
