package duel

import (
	"math"

	"parlor/commands"
	"parlor/commands/table"
	"parlor/commands/view"
	"parlor/engines/domain"
)

// MoveAction is the action of the controls that MoveID names.
const MoveAction = "move"

// Play returns a match after a seat's choice, and in a solo game after the computer's answer too.
type Play[M any] func(m M, seat int, choice uint8, solo bool) (M, error)

// MoveID returns the id of a control that makes one of the choices at a stage of the game.
func MoveID(g domain.Header, stage int, choice uint8) string {
	return view.ControlID(g, MoveAction, commands.Number(stage), commands.Number(choice))
}

// OnMove returns the handler of MoveAction.
func (d *Duel[M]) OnMove(play Play[M]) commands.Handler {
	return d.Control(func(r *commands.Request, g Game[M]) (Step[M], error) {
		stage, stageErr := r.Args.Number(1)
		choice, choiceErr := r.Args.Number(2)
		switch {
		case stageErr != nil || choiceErr != nil || choice > math.MaxUint8:
			return Step[M]{}, commands.ErrOutdated
		case int(stage) != d.match.Stage(g.State.Match):
			return Step[M]{}, table.ErrStale
		}
		return d.Choose(r, g, play, uint8(choice))
	})
}

// Choose has the asker's seat make a choice in the match, and ends the game if that decides it.
func (d *Duel[M]) Choose(r *commands.Request, g Game[M], play Play[M], choice uint8) (Step[M], error) {
	seat, err := playingSeat(r, g)
	if err != nil {
		return Step[M]{}, err
	}
	next, err := play(g.State.Match, seat, choice, Solo(g.Header))
	if err != nil {
		return Step[M]{}, err
	}
	newStage := d.match.Stage(next) != d.match.Stage(g.State.Match)
	g.State.Match, g.State.Moved[seat] = next, true
	if d.match.Outcome(next) != 0 {
		g.Ending = domain.PlayedOut
	}
	if newStage && timed(g) {
		g.State.beginTurn(seat, r.Now)
	}
	// Until the stage changes, the opponent has nothing new to answer.
	return Step[M]{Game: g, Effects: table.Effects{Hidden: !newStage && r.Type == commands.SlashCommand}}, nil
}

func giveUp[M any](r *commands.Request, g Game[M]) (Step[M], error) {
	seat, refusal := playingSeat(r, g)
	if !g.State.Accepted {
		return Step[M]{}, refusal
	}
	step, err := table.GiveUpAs(r, g, refusal)
	if step.Game.Ending == domain.GivenUp {
		step.Game.State.Quitter = seat
	}
	return step, err
}

// playingSeat returns the asker's seat in a game that has been accepted, or a refusal.
func playingSeat[M any](r *commands.Request, g Game[M]) (int, error) {
	seat := g.SeatOf(r.Member.ID)
	switch {
	case seat < 0:
		return 0, table.ErrNotPlaying
	case !g.State.Accepted:
		return 0, errNotAccepted
	}
	return seat, nil
}
