package view

import (
	"parlor/commands"
	"parlor/engines/domain"
)

// Actions that every game's command has.
const (
	// PlayAction starts a game: from the menu, or to play again.
	PlayAction = "play"
	// GiveUpAction asks whether to resign, and takes the answer.
	GiveUpAction = "quit"
)

// Board is what one view may see of a game. A type that implements it has no field for a secret
// that is still hidden, so no way of drawing it can give one away.
type Board interface {
	Draw(View) commands.Message
	// Summary returns a finished game's line in history.
	Summary(View) string
}

// ControlID returns the id of a control that acts on a game.
func ControlID(g domain.Header, action string, args ...string) string {
	return commands.ID(g.Kind, action, append([]string{commands.Number(g.ID)}, args...)...)
}

// Color returns the colour of a board's edge: blue in play, green for a win, grey otherwise.
func Color(g domain.Header, won bool) int {
	switch {
	case !g.Over():
		return commands.Blue
	case won:
		return commands.Green
	}
	return commands.Grey
}

// PlayAgain returns the button that starts another game. Its arguments are the game's options,
// so it works for anyone, and after the old game is gone.
func PlayAgain(v View, command string, args ...string) commands.Control {
	return commands.Button(v.Say(againLabel), commands.ID(command, PlayAction, args...)).Main()
}
