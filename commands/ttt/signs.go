package ttt

import (
	"parlor/commands"
	"parlor/commands/duel"
	"parlor/commands/table"
	"parlor/engines/tictactoe"
)

// ParseSign reads a sign, or refuses it.
func ParseSign(typed string) (tictactoe.Sign, error) {
	sign, err := tictactoe.ParseSign(typed)
	if err != nil {
		return "", errSign
	}
	return sign, nil
}

// chosenSign returns the sign that was typed for this game, or "".
func chosenSign(r *commands.Request) (tictactoe.Sign, error) {
	switch {
	case r.Kind == commands.Submit:
		return ParseSign(r.Input)
	case r.Has("sign"):
		return ParseSign(r.Text("sign"))
	}
	return "", nil
}

// join gives whoever accepts the sign that they typed, or else their usual one if it is free.
func join(t *turn) error {
	signs, usual := &t.State.Match.Signs, tictactoe.Sign(t.Request.Player["sign"])
	switch chosen, err := chosenSign(t.Request); {
	case err != nil:
		return err
	case chosen.Resembles(signs[0]):
		return errSameSign
	case chosen != "":
		signs[1] = chosen
	case usual != "" && !usual.Resembles(signs[0]):
		signs[1] = usual
	}
	return nil
}

func askSign(v table.View, g *game) (commands.Modal, error) {
	return commands.Modal{
		ID: g.ControlID(signAction), Title: v.Say(title), Label: v.Say(signLabel), Placeholder: "🐱", MaxLength: commands.MaxInput,
	}, duel.MayAccept(g, v.Request.Member.ID)
}
