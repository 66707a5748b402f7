package wordle

import (
	"slices"
	"sync"

	"github.com/bwmarrin/discordgo"

	"parlor/commands"
	"parlor/commands/text"
	"parlor/commands/view"
	"parlor/commands/wordle/race"
	"parlor/engines/wordle/words"
)

type mode string

const (
	daily    mode = "daily"
	practice mode = "practice"
	channel  mode = "channel"
	// A game of these two modes is played on a race's card: of a random word, or of a member's.
	racing mode = race.Kind
	custom mode = "custom"
)

// modeTexts are a mode's name, and the label of the button that starts it from a private message.
type modeTexts struct {
	mode        mode
	name, start text.Text
}

var (
	todayLabel    = text.New("wordle.today_label", "Today's word")
	practiceName  = text.New("wordle.mode_practice", "Practice")
	languageLabel = text.New("wordle.language_label", "Play in another language…")

	// allModes is the one list of modes. The first is the default.
	allModes = []modeTexts{
		{daily, text.New("wordle.mode_daily", "Daily"), todayLabel},
		{practice, practiceName, practiceName},
		{channel, text.New("wordle.mode_channel", "Channel"), text.New("wordle.post_channel", "Post a channel game")},
		{racing, text.New("wordle.mode_race", "Race"), text.New("wordle.post_race", "Post a race")},
		{custom, text.New("wordle.mode_custom", "Friend's"), text.New("wordle.post_custom", "Post your own word")},
	}
	modes = func() (all []mode) {
		for _, m := range allModes {
			all = append(all, m.mode)
		}
		return all
	}()
)

func (m mode) isOnCard() bool { return m == racing || m == custom }

// hasFixedWord reports whether others play the same word, until the same deadline.
func (m mode) hasFixedWord() bool { return m == daily || m.isOnCard() }

func (m mode) name() text.Text { return allModes[slices.Index(modes, m)].name }

// button starts a game of the mode in a language or, given "", in the player's own.
func (m mode) button(v view.View, language words.Code) commands.Control {
	return commands.Button(v.Say(allModes[slices.Index(modes, m)].start), commands.ID(name, view.PlayAction, string(m), string(language)))
}

// ways are the controls of the game's help page. Hard mode is chosen on the board.
func ways(v view.View) []commands.Row {
	var buttons []commands.Control
	for _, m := range modes {
		buttons = append(buttons, m.button(v, ""))
	}
	buttons[0] = buttons[0].Main()
	buttons = append(buttons, commands.Button(v.Say(unsavedName), commands.ID(name, view.PlayAction, string(practice), "", unsaved)))
	return append(commands.ButtonRows(buttons...), dailyLanguageMenu(v), commands.MemberMenu(v.Say(rivalLabel), commands.ID(name, rivalAction)))
}

func dailyLanguageMenu(v view.View) commands.Row {
	return languageMenu(v, commands.ID(name, languageAction, string(daily)))
}

// languageMenu offers each dictionary under its own name, which its speakers know in any interface.
func languageMenu(v view.View, id string) commands.Row {
	return commands.Menu(v.Say(languageLabel), id, languageChoices())
}

var languageChoices = sync.OnceValue(func() (choices []discordgo.SelectMenuOption) {
	for _, code := range languageCodes() {
		choices = append(choices, discordgo.SelectMenuOption{Label: text.LanguageTitle(code)(text.Language(code)), Value: string(code)})
	}
	return choices
})
