package table

import (
	"parlor/commands"
	"parlor/engines/domain"
)

// Actions that every game's command has.
const (
	// PlayAction starts the game with no game named: from the menu, or to play again.
	PlayAction = "play"
	// GiveUpAction resigns.
	GiveUpAction = "quit"
)

// Color returns the colour of a board's edge: blue in play, green for a win, grey otherwise.
func Color(h *domain.Header, won bool) int {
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
	t.Ending = domain.GivenUp
	return nil
}

// Abandon ends a game that has run out of time.
func Abandon(h *domain.Header, underWay bool, e Expiry) {
	switch {
	case !underWay:
		h.Ending = domain.Lapsed
	case e.Outage:
		h.Ending = domain.Interrupted
	default:
		h.Ending = domain.TimedOut
	}
}

// SharedResults returns the one result of a game that a channel shares: the solver's win or,
// if solver is -1, a line in history under the starter's name. Nobody loses such a game.
func SharedResults(h *domain.Header, solver, points int) []domain.Result {
	if solver >= 0 {
		return []domain.Result{{Seat: h.Seats[solver], Outcome: domain.Won, Points: points}}
	}
	for _, seat := range h.Seats {
		// The starter may have deleted their data.
		if seat.Player.IsMember() {
			return []domain.Result{{Seat: seat, Outcome: domain.Unsolved}}
		}
	}
	return nil
}
