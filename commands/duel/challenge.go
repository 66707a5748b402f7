package duel

import (
	"time"

	"parlor/commands"
	"parlor/commands/table"
	"parlor/engines/domain"
)

const (
	acceptAction  = "accept"
	declineAction = "decline"
	// cancelAction is not Give up, or a Cancel that crossed an Accept would lose the game.
	cancelAction = "cancel"
)

// MayAccept returns why a member cannot accept a game, or nil.
func MayAccept[M any](g Game[M], member domain.UserID) error {
	switch {
	case g.State.Accepted:
		return table.ErrStale
	case g.Seats[0].Player == member:
		return errOwnChallenge
	case len(g.Seats) > 1 && g.Seats[1].Player != member:
		return errNotChallenged
	}
	return nil
}

// Accept returns the handler of a control that accepts a challenge.
func (d *Duel[M]) Accept(join Move[M]) commands.Handler {
	return refusingClashes(d.Control(Move[M](accept[M]).Then(join)))
}

func accept[M any](r *commands.Request, g Game[M]) (Step[M], error) {
	if err := MayAccept(g, r.Member.ID); err != nil {
		return Step[M]{}, err
	}
	if r.Muted {
		return Step[M]{}, errMuted
	}
	effects := table.Effects{Accepted: challengeOf(g), ActiveKeys: []domain.ActiveKey{activeKey(g.Header, r.Member.ID)}}
	g, seat := g.Seated(r.Member)
	g.State.Accepted = true
	g.State.beginTurn(seat, r.Now)
	return Step[M]{Game: g, Effects: effects}, nil
}

// challengeOf returns the challenge of a game that has not been accepted, or nil if it is open to anyone.
func challengeOf[M any](g Game[M]) *domain.Challenge {
	if len(g.Seats) < 2 {
		return nil
	}
	return &domain.Challenge{Server: g.Server, From: g.Seats[0].Player, To: g.Seats[1].Player, Made: time.UnixMilli(g.State.TurnBegan)}
}

// PlayComputer is the move that gives the asker's open challenge to the computer.
func PlayComputer[M any](r *commands.Request, g Game[M]) (Step[M], error) {
	switch {
	case len(g.Seats) > 1:
		return Step[M]{}, table.ErrStale
	case g.Seats[0].Player != r.Member.ID:
		return Step[M]{}, errChallengerOnly
	}
	g, _ = g.Seated(commands.Member{ID: domain.Computer})
	g.State.Accepted = true
	return Step[M]{Game: g}, nil
}

func decline[M any](r *commands.Request, g Game[M]) (Step[M], error) {
	switch seat := g.SeatOf(r.Member.ID); {
	case g.State.Accepted:
		return Step[M]{}, table.ErrStale
	case seat == 0:
		g.Ending = domain.Withdrawn
	case seat == 1:
		g.Ending = domain.Declined
	default:
		return Step[M]{}, errNotChallenged
	}
	return Step[M]{Game: g}, nil
}
