package wordle

import (
	"parlor/commands"
	"parlor/commands/text"
	"parlor/commands/view"
	"parlor/engines/wordle"
	"parlor/engines/wordle/words"
)

func (b board) playRows(v view.View) []commands.Row {
	buttons := []commands.Control{commands.Button(v.Say(view.GuessLabel), view.ControlID(b.Header, askAction)).Main()}
	if len(b.rows) == 0 && !b.Shared {
		label, next := hardOff, on
		if b.hard {
			label, next = hardOn, off
		}
		buttons = append(buttons, commands.Button(v.Say(label), view.ControlID(b.Header, hardAction, next)))
		for _, language := range languageCodes() {
			if language != b.language {
				id := commands.ID(name, languageAction, string(b.mode), string(language))
				buttons = append(buttons, commands.Button(text.LanguageTitle(language)(v.Language), id))
			}
		}
	}
	return append(commands.ButtonRows(buttons...), view.GiveUpRow(v, b.Header))
}

func (b board) endRows(v view.View) []commands.Row {
	var next, about []commands.Control
	switch {
	case v.Archived:
	case b.mode != daily && b.unsaved:
		next = append(next, view.PlayAgain(v, name, string(b.mode), string(b.language), unsaved))
	case b.mode != daily:
		next = append(next, view.PlayAgain(v, name, string(b.mode), string(b.language)))
	default:
		if decided(b.Header) {
			next = append(next, commands.Button(v.Say(shareLabel), view.ControlID(b.Header, shareAction)).Main())
		}
		next = append(next, practiceButton(v, b.language))
		if b.day < v.Today() {
			next = append(next, dailyButton(v.Say(todayLabel), b.language))
		}
	}
	if len(b.rows) > 0 {
		about = append(about, commands.Button(v.Say(reviewLabel), view.ControlID(b.Header, reviewAction)))
	}
	about = append(about, commands.Link(v.Say(meaningLabel), words.Find(b.language).Meaning(b.revealed)))
	return append(commands.ButtonRows(next...), about)
}

func (b board) shorthand() *commands.Shorthand {
	if b.Over() {
		return nil
	}
	fixed := map[string]string{"mode": string(b.mode)}
	if b.mode == daily {
		// The other modes have one game in a channel, whatever its language.
		fixed["language"] = string(b.language)
	}
	return &commands.Shorthand{Command: name, Options: []string{"guess"}, Fixed: fixed}
}

func dailyButton(label string, language words.Code) commands.Control {
	return commands.Button(label, commands.ID(name, view.PlayAction, string(daily), string(language)))
}

func practiceButton(v view.View, language words.Code) commands.Control {
	return commands.Button(v.Say(modeNames[practice]), commands.ID(name, view.PlayAction, string(practice), string(language)))
}

// guessModal gives each guess's modal its own id, or a client would show the last guess in it again.
func guessModal(v view.View, g game) (commands.Modal, error) {
	made := len(g.State.Guesses)
	return commands.Modal{
		ID:    view.ControlID(g.Header, answerAction, commands.Number(made)),
		Title: v.Say(modalTitle, made+1, wordle.Tries), Label: v.Say(modalLabel), MaxLength: commands.MaxInput,
	}, nil
}
