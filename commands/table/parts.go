package table

import (
	"parlor/commands"
	"parlor/storage"
)

// Actions that every game's command has.
const (
	// PlayAction starts the game with no game named: from the menu, or to play again.
	PlayAction = "play"
	// GiveUpAction resigns.
	GiveUpAction = "quit"
)

// Color returns the colour of a board's edge: blue in play, green for a win, grey otherwise.
func Color(h *storage.Header, won bool) int {
	switch {
	case !h.Over():
		return commands.Blue
	case won:
		return commands.Green
	}
	return commands.Grey
}

// GiveUpRow returns the Give up button, on a row of its own so that no thumb strays onto it.
func GiveUpRow[S any](v View, g *Game[S]) commands.Row {
	return commands.Row{commands.Button(v.Say(giveUpLabel), g.ControlID(GiveUpAction))}
}

// PlayAgain returns the button that starts another game. Its arguments are the game's settings,
// so it works for anyone, and after the old game is gone.
func PlayAgain(v View, kind string, args ...string) commands.Control {
	return commands.Button(v.Say(againLabel), commands.ID(kind, PlayAction, args...)).Main()
}

// GiveUp is the move by which the starter ends a solo or shared game.
func GiveUp[S any](t *Turn[S]) error {
	if t.Seats[0].Player != t.Request.Member.ID {
		return errStarterOnly
	}
	t.Ending = storage.GivenUp
	return nil
}

// Abandon ends a game that has run out of time.
func Abandon(h *storage.Header, underWay bool, e Expiry) {
	switch {
	case !underWay:
		h.Ending = storage.Lapsed
	case e.Outage:
		h.Ending = storage.Interrupted
	default:
		h.Ending = storage.TimedOut
	}
}

// SharedResults returns the one result of a game that a channel shares: the solver's win or,
// if solver is -1, a line in history under the starter's name. Nobody loses such a game.
func SharedResults(h *storage.Header, solver, points int) []storage.Result {
	if solver >= 0 {
		return []storage.Result{{Seat: h.Seats[solver], Outcome: storage.Won, Points: points}}
	}
	for _, seat := range h.Seats {
		// The starter may have deleted their data.
		if seat.Player.IsMember() {
			return []storage.Result{{Seat: seat, Outcome: storage.Unsolved}}
		}
	}
	return nil
}
