package wordle

import (
	"parlor/commands"
	"parlor/commands/table"
	"parlor/commands/text"
	"parlor/engines/wordle"
)

func playRows(v table.View, g *game) []commands.Row {
	s := g.State
	row := commands.Row{commands.Button(v.Say(table.GuessLabel), g.ControlID(askAction)).Main()}
	if !s.begun() && !g.Shared {
		label, next := hardOff, on
		if s.Hard {
			label, next = hardOn, off
		}
		row = append(row, commands.Button(v.Say(label), g.ControlID(hardAction, next)))
		for _, language := range text.Languages {
			if language != s.Language {
				row = append(row, commands.Button(v.Say(language.Name()), commands.ID(name, languageAction, string(s.Mode), string(language))))
			}
		}
	}
	return []commands.Row{row, table.GiveUpRow(v, g)}
}

func (c *command) endRows(v table.View, g *game) []commands.Row {
	s := g.State
	var next, about commands.Row
	switch {
	case v.Archived:
	case s.Mode != daily && s.Unsaved:
		next = commands.Row{table.PlayAgain(v, name, string(s.Mode), string(s.Language), unsaved)}
	case s.Mode != daily:
		next = commands.Row{table.PlayAgain(v, name, string(s.Mode), string(s.Language))}
	default:
		if decided(g) {
			next = commands.Row{commands.Button(v.Say(shareLabel), g.ControlID(shareAction)).Main()}
		}
		next = append(next, practiceButton(v, s.Language))
		if s.Day < v.Request.Today() {
			next = append(next, dailyButton(v.Say(todayLabel), s.Language))
		}
	}
	if s.begun() {
		about = commands.Row{commands.Button(v.Say(reviewLabel), g.ControlID(reviewAction))}
	}
	about = append(about, commands.Link(v.Say(meaningLabel), c.meaning(s.Language, s.Answer)))
	if next == nil {
		return []commands.Row{about}
	}
	return []commands.Row{next, about}
}

func shorthand(s state) *commands.Shorthand {
	fixed := map[string]string{"mode": string(s.Mode)}
	if s.Mode == daily {
		// The other modes have one game in a channel, whatever its language.
		fixed["language"] = string(s.Language)
	}
	return &commands.Shorthand{Command: name, Options: []string{"guess"}, Fixed: fixed}
}

func dailyButton(label string, language text.Language) commands.Control {
	return commands.Button(label, commands.ID(name, table.PlayAction, string(daily), string(language)))
}

func practiceButton(v table.View, language text.Language) commands.Control {
	return commands.Button(v.Say(table.ModeName(string(practice))), commands.ID(name, table.PlayAction, string(practice), string(language)))
}

// PlayRow implements table.Puzzles.
func (c *command) PlayRow(v table.View) commands.Row {
	row := commands.Row{dailyButton(v.Say(table.PlayLabel), v.Language).Main()}
	for _, language := range text.Languages {
		if language != v.Language {
			row = append(row, dailyButton(v.Say(playIn[language]), language))
		}
	}
	return row
}

// ask gives each guess's modal its own id, or a client would show the last guess in it again.
func ask(v table.View, g *game) (commands.Modal, error) {
	made := len(g.State.Guesses)
	return commands.Modal{
		ID:    g.ControlID(answerAction, commands.Number(made)),
		Title: v.Say(modalTitle, made+1, wordle.Tries), Label: v.Say(modalLabel), MaxLength: commands.MaxInput,
	}, nil
}
