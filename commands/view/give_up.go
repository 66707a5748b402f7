package view

import (
	"parlor/commands"
	"parlor/engines/domain"
)

// The answers to the question that Give up asks. They follow the game in an id of GiveUpAction.
const (
	// KeepAnswer takes the question away.
	KeepAnswer = "keep"
	// YesAnswer resigns. It is followed by the player who was asked.
	YesAnswer = "yes"
)

// GiveUpRow returns the Give up button, on a row of its own so that no thumb strays onto it, or
// the answers to its question. Keep playing takes its place, so a double tap gives nothing up.
func GiveUpRow(v View, g domain.Header) commands.Row {
	if !v.GivingUp {
		return commands.Row{commands.Button(v.Say(giveUpLabel), ControlID(g, GiveUpAction))}
	}
	return commands.Row{
		commands.Button(v.Say(keepLabel), ControlID(g, GiveUpAction, KeepAnswer)),
		commands.Button(v.Say(yesLabel), ControlID(g, GiveUpAction, YesAnswer, commands.Number(v.Viewer.ID))).Red(),
	}
}
