package wordle

import "parlor/commands/text"

// What Discord's command picker shows.
var (
	aboutFilterMode     = text.New("picker.filter_mode", "Only Wordles of this mode")
	aboutFilterLanguage = text.New("picker.filter_language", "Only Wordles in this language")
	aboutFilterWord     = text.New("picker.filter_word", "Only Wordles with this answer")
	aboutColorsSetting  = text.New("picker.settings_colors", "Wordle's tiles: colorblind ones differ in shape too, and text is for screen readers")
	aboutCommand        = text.New("picker.wordle", "Find the five-letter word in six tries")
	aboutGuess          = text.New("picker.wordle_guess", "A five-letter word")
	aboutMode           = text.New("picker.wordle_mode", "Today's word, practice, one board for the channel, a race, or your own word (daily)")
	aboutLanguage       = text.New("picker.wordle_language", "The word's language")
	aboutHard           = text.New("picker.wordle_hard", "Every guess must use the hints so far")
	aboutSave           = text.New("picker.wordle_save", "False plays a practice game off the record")
	aboutOpponent       = text.New("picker.wordle_opponent", "Whom to race, with mode:race (everyone)")
)
