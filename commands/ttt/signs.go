package ttt

import (
	"cmp"

	"parlor/commands"
	"parlor/commands/duel"
	"parlor/commands/games"
	"parlor/commands/text"
	"parlor/commands/view"
	"parlor/engines/domain"
	"parlor/engines/tictactoe"
)

const signName = "sign"

var signSetting = games.Setting{
	Option: commands.TextOption[string](signName, aboutSignSetting),
	Parse: func(typed string) (string, error) {
		sign, err := parseSign(typed)
		return string(sign), err
	},
	Show: func(v view.View) games.Shown {
		sign := cmp.Or(usualSign(v.Settings), tictactoe.Cross)
		return games.Shown{
			Line:     v.Say(signLine, text.Literal(string(sign))),
			Question: games.Question{Button: v.Say(changeSignLabel), Label: v.Say(signLabel), Placeholder: "🐱"},
		}
	},
}

func usualSign(settings domain.Settings) tictactoe.Sign { return tictactoe.Sign(settings[signName]) }

func parseSign(typed string) (tictactoe.Sign, error) {
	sign, err := tictactoe.ParseSign(typed)
	if err != nil {
		return "", errSign
	}
	return sign, nil
}

// chosenSign returns the sign that was typed for this game, or "".
func chosenSign(r *commands.Request) (tictactoe.Sign, error) {
	switch {
	case r.Type == commands.ModalSubmit:
		return parseSign(r.Input)
	case r.Has("sign"):
		return parseSign(r.Text("sign"))
	}
	return "", nil
}

// join gives whoever accepts the sign that they typed, or else their usual one if it is free.
func join(r *commands.Request, g game) (step, error) {
	signs, usual := &g.State.Match.Signs, usualSign(r.Settings)
	switch chosen, err := chosenSign(r); {
	case err != nil:
		return step{}, err
	case chosen.Resembles(signs[0]):
		return step{}, errSameSign
	case chosen != "":
		signs[1] = chosen
	case usual != "" && !usual.Resembles(signs[0]):
		signs[1] = usual
	}
	return step{Game: g}, nil
}

func signModal(v view.View, g game) (commands.Modal, error) {
	return commands.Modal{
		ID: view.ControlID(g.Header, signAction), Title: v.Say(title), Label: v.Say(signLabel), Placeholder: "🐱", MaxLength: commands.MaxInput,
	}, duel.MayAccept(g, v.Viewer.ID)
}
