package wordle

import (
	"parlor/commands"
	"parlor/commands/view"
	"parlor/commands/wordle/race"
	"parlor/engines/wordle/words"
)

func (b board) playRows(v view.View) []commands.Row {
	rows := []commands.Row{{guessButton(v, b.Header, len(b.rows), b.refused)}}
	if len(b.rows) == 0 {
		label, next := hardOff, on
		if b.hard {
			label, next = hardOn, off
		}
		rows[0] = append(rows[0], commands.Button(v.Say(label), view.ControlID(b.Header, hardAction, next)))
		if b.mode == daily {
			rows = append(rows, dailyLanguageMenu(v))
		} else if !b.mode.isOnCard() {
			rows = append(rows, languageMenu(v, view.ControlID(b.Header, redealAction)))
		}
	}
	if !b.Shared && !hasStyle(v.Settings) {
		rows = append(rows, styleMenu(v, b.Header))
	}
	return append(rows, view.GiveUpRow(v, b.Header))
}

func (b board) endRows(v view.View) []commands.Row {
	var next, about []commands.Control
	switch {
	case v.Archived:
	case b.mode.isOnCard():
		next = append(next, race.GuessesButton(v, b.race).Main(), practice.button(v, b.language))
	case b.Shared && v.Private:
		next = append(next, b.mode.button(v, b.language).Main())
	case b.mode != daily && b.unsaved:
		next = append(next, view.PlayAgain(v, name, string(b.mode), string(b.language), unsaved))
	case b.mode != daily:
		next = append(next, view.PlayAgain(v, name, string(b.mode), string(b.language)))
	default:
		if decided(b.Header) {
			next = append(next, commands.Button(v.Say(shareLabel), view.ControlID(b.Header, shareAction)).Main())
		}
		next = append(next, practice.button(v, b.language))
		if b.day < v.Today() {
			next = append(next, daily.button(v, b.language))
		}
	}
	if b.mode == practice && len(b.rows) > 0 && !v.Archived && !b.Server.IsDirectMessage() {
		next = append(next, commands.Button(v.Say(challengeLabel), view.ControlID(b.Header, challengeAction)))
	}
	if len(b.rows) > 0 {
		about = append(about, commands.Button(v.Say(reviewLabel), view.ControlID(b.Header, reviewAction)))
	}
	if !b.list.Blocks(b.revealed) {
		about = append(about, commands.Link(v.Say(meaningLabel), words.Find(b.language).Meaning(b.revealed)))
	}
	return append(commands.ButtonRows(next...), commands.ButtonRows(about...)...)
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
