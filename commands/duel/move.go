package duel

import (
	"math"

	"parlor/commands"
	"parlor/commands/table"
	"parlor/engines/domain"
)

// MoveAction is the action of the controls that MoveID names.
const MoveAction = "move"

// MoveID returns the id of a control that makes one of the choices at a stage of the game.
func MoveID[M any](g *table.Game[State[M]], stage int, choice uint8) string {
	return g.ControlID(MoveAction, commands.Number(stage), commands.Number(choice))
}

// OnMove returns the handler of MoveAction.
func (d *Duel[M]) OnMove(play func(t *table.Turn[State[M]], seat int, choice uint8) error) commands.Handler {
	return d.Control(func(t *table.Turn[State[M]]) error {
		stage, stageErr := t.Request.Args.Number(1)
		choice, choiceErr := t.Request.Args.Number(2)
		switch {
		case stageErr != nil || choiceErr != nil || choice > math.MaxUint8:
			return commands.ErrOutdated
		case int(stage) != d.match.Stage(t.State.Match):
			return table.ErrStale
		}
		return d.Move(t, func(seat int) error { return play(t, seat, uint8(choice)) })
	})
}

// Move has the asker's seat make a move in the match, and ends the game if that decides it.
func (d *Duel[M]) Move(t *table.Turn[State[M]], play func(seat int) error) error {
	seat, stage := t.SeatOf(t.Request.Member.ID), d.match.Stage(t.State.Match)
	switch {
	case seat < 0:
		return table.ErrNotPlaying
	case !t.State.Accepted:
		return errNotAccepted
	}
	if err := play(seat); err != nil {
		return err
	}
	t.State.Moved[seat] = true
	if d.match.Outcome(t.State.Match) != 0 {
		t.Ending = domain.PlayedOut
	}
	// If this is answered in private, the opponent must still learn that their clock is running.
	t.Redraw = d.match.Stage(t.State.Match) != stage
	if t.Redraw && timed(&t.Game) {
		t.State.beginTurn(seat, t.Request.Now)
	}
	return nil
}

func giveUp[M any](t *table.Turn[State[M]]) error {
	seat := t.SeatOf(t.Request.Member.ID)
	switch {
	case seat < 0:
		return table.ErrNotPlaying
	case !t.State.Accepted:
		return errNotAccepted
	}
	t.Ending, t.State.Quitter, t.Redraw = domain.GivenUp, seat, true
	return nil
}
