package wordle

import (
	"slices"

	"github.com/bwmarrin/discordgo"

	"parlor/commands"
	"parlor/commands/games"
	"parlor/commands/text"
	"parlor/commands/view"
	"parlor/commands/wordle/paint"
	"parlor/engines/domain"
	"parlor/engines/wordle"
)

// The settings that are remembered from play, and have no option.
const (
	languageSetting = "wordle_language"
	hardSetting     = "wordle_hard"
)

var (
	styleQuestion = text.New("wordle.style_question", "Colour-blind, or a screen reader?")
	// styleTexts are each style's line on the settings page, and the label that chooses it.
	styleTexts = map[paint.Style]struct{ line, label text.Text }{
		paint.Standard: {
			text.New("wordle.standard_colors", "Wordle tiles: **standard 🟩🟨**"),
			text.New("wordle.standard_label", "Standard tiles"),
		},
		paint.ColorBlind: {
			text.New("wordle.color_blind_colors", "Wordle tiles: **colour-blind 🟧🔵**"),
			text.New("wordle.color_blind_label", "Colour-blind tiles"),
		},
		paint.Text: {
			text.New("wordle.text_colors", "Wordle tiles: **in words**, for screen readers"),
			text.New("wordle.text_label", "Boards in words"),
		},
	}
)

var colorsSetting = games.Setting{
	Option: commands.TextOption(paint.Setting, aboutColorsSetting, paint.Styles...),
	Show: func(v view.View) games.Shown {
		own := paint.StyleFor(v.Settings)
		shown := games.Shown{Line: v.Say(styleTexts[own].line)}
		for _, style := range paint.Styles {
			if style != own {
				shown.Buttons = append(shown.Buttons, games.Alternative{Label: v.Say(styleTexts[style].label), Value: string(style)})
			}
		}
		return shown
	},
}

// explainMarks is the part of the rules that follows the viewer's style.
func explainMarks(v view.View) string {
	style := paint.StyleFor(v.Settings)
	if style == paint.Text {
		return v.Say(markRulesInWords)
	}
	return v.Say(markRules, style.Square(wordle.Correct), style.Square(wordle.Present), style.Square(wordle.Absent))
}

func playsHard(settings domain.Settings) bool { return settings[hardSetting] == "true" }

// hasStyle reports whether a player has chosen a style, or has played a game out in the standard one.
func hasStyle(settings domain.Settings) bool { return settings[paint.Setting] != "" }

func styleMenu(v view.View, g domain.Header) commands.Row {
	choices := make([]discordgo.SelectMenuOption, len(paint.Styles))
	for i, style := range paint.Styles {
		choices[i] = discordgo.SelectMenuOption{Label: v.Say(styleTexts[style].label), Value: string(style)}
	}
	return commands.Menu(v.Say(styleQuestion), view.ControlID(g, styleAction), choices)
}

// setStyle is the move of styleMenu, which redraws its board.
func setStyle(r *commands.Request, g game) (step, error) {
	if !slices.Contains(paint.Styles, paint.Style(r.Input)) {
		return step{}, commands.ErrOutdated
	}
	next := step{Game: g}
	next.Settings = domain.Settings{paint.Setting: r.Input}
	return next, nil
}

// suiting returns a public board's state once it also suits a player of the given style.
func (s state) suiting(style paint.Style) state {
	s.ColorBlind = s.ColorBlind || style == paint.ColorBlind
	s.InWords = s.InWords || style == paint.Text
	return s
}

// painter follows the viewer's style in private. A public board suits all of its players, so it
// keeps its squares beside any words.
func (c *command) painter(v view.View, s state) paint.Painter {
	p := paint.Painter{Style: paint.Standard}
	switch {
	case v.Private:
		p.Style = paint.StyleFor(v.Settings)
	case s.ColorBlind:
		p.Style = paint.ColorBlind
	}
	if p.Style != paint.Text && (v.Private || !s.InWords) {
		p.Tiles = c.tiles.Markup()
	}
	return p
}
