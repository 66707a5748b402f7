package duel

import (
	"context"
	"errors"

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

// Proposal is the game that a command asks for, should the asker not have one in the channel.
type Proposal[M any] struct {
	Match M
	// Opponent is a member, domain.Computer, or domain.Nobody for a challenge open to anyone.
	Opponent commands.Member
	// Named is whether the player chose that opponent, and Moves whether the command makes a move.
	Named, Moves bool
	// Join is as for Actions, since naming one's challenger accepts their challenge.
	Join table.Move[State[M]]
}

// Opponent reads the opponent option, which is domain.Computer if it names this bot.
func Opponent(r *commands.Request) (commands.Member, error) {
	opponent := r.Options["opponent"].Member
	switch {
	case opponent.ID == domain.Nobody:
	case opponent.ID == r.Bot:
		opponent = commands.Member{ID: domain.Computer}
	case opponent.ID == r.Member.ID:
		return opponent, errSelf
	case opponent.Bot:
		return opponent, errOtherBot
	case r.Server.IsDirectMessage():
		return opponent, errAlone
	case r.Muted:
		return opponent, errMuted
	}
	return opponent, nil
}

// Propose makes a move in the asker's game in the channel, which it begins if there is none.
func (d *Duel[M]) Propose(ctx context.Context, r *commands.Request, p Proposal[M], move table.Move[State[M]]) (commands.Reply, error) {
	if p.Opponent.ID.IsMember() {
		if reply, err := d.acceptFrom(ctx, r, p, move); !errors.Is(err, errNoChallenge) {
			return reply, err
		}
	}
	deal := func(t *table.Turn[State[M]]) error {
		t.State.Match, t.State.TurnBegan = p.Match, r.Now.UnixMilli()
		t.Sit(r.Member)
		hold(t, r.Member.ID)
		if p.Opponent.ID != domain.Nobody {
			t.Sit(p.Opponent)
		}
		t.State.Accepted = Solo(&t.Game)
		if !p.Opponent.ID.IsMember() {
			return nil
		}
		t.Ping = []domain.UserID{p.Opponent.ID}
		return d.mayChallenge(ctx, p.Opponent.ID)
	}
	return d.Sit(ctx, r, table.Hold(d.About().Name, r.Channel.ID, r.Member.ID), deal, func(t *table.Turn[State[M]]) error {
		if p.Named && p.Moves && len(t.Seats) > 1 && t.SeatOf(p.Opponent.ID) < 0 {
			return errOtherOpponent
		}
		err := move(t)
		t.Instead = p.Named && t.SeatOf(p.Opponent.ID) < 0
		return err
	})
}

func (d *Duel[M]) mayChallenge(ctx context.Context, opponent domain.UserID) error {
	settings, err := d.store.FindSettings(ctx, opponent)
	if settings["challenges"] == "false" {
		return errRefusesChallenges
	}
	return err
}

var errNoChallenge = errors.New("no challenge to accept")

// acceptFrom accepts the opponent's challenge to the asker, so that nobody needs a button to play.
func (d *Duel[M]) acceptFrom(ctx context.Context, r *commands.Request, p Proposal[M], move table.Move[State[M]]) (commands.Reply, error) {
	id, err := d.store.FindActiveGame(ctx, table.Hold(d.About().Name, r.Channel.ID, p.Opponent.ID))
	if errors.Is(err, domain.ErrNotFound) {
		return commands.Reply{}, errNoChallenge
	} else if err != nil {
		return commands.Reply{}, err
	}
	reply, err := d.Continue(ctx, r, id, func(t *table.Turn[State[M]]) error {
		if MayAccept(&t.Game, r.Member.ID) != nil {
			return errNoChallenge
		}
		return accept(p.Join).Then(move)(t)
	})
	if _, busy := errors.AsType[domain.ActiveKeyError](err); busy || errors.Is(err, table.ErrGone) {
		return reply, errNoChallenge
	}
	return reply, err
}

// MayAccept returns why a member cannot accept a game, or nil.
func MayAccept[M any](g *table.Game[State[M]], member domain.UserID) error {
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
func (d *Duel[M]) Accept(join table.Move[State[M]]) commands.Handler {
	return explaining(d.Control(accept(join)))
}

func accept[M any](join table.Move[State[M]]) table.Move[State[M]] {
	return func(t *table.Turn[State[M]]) error {
		member := t.Request.Member
		if err := MayAccept(&t.Game, member.ID); err != nil {
			return err
		}
		if t.Request.Muted {
			return errMuted
		}
		t.State.beginTurn(t.Sit(member), t.Request.Now)
		hold(t, member.ID)
		t.State.Accepted = true
		if join == nil {
			return nil
		}
		return join(t)
	}
}

// PlayComputer is the move that gives the asker's open challenge to the computer.
func PlayComputer[M any](t *table.Turn[State[M]]) error {
	switch {
	case len(t.Seats) > 1:
		return table.ErrStale
	case t.Seats[0].Player != t.Request.Member.ID:
		return errChallengerOnly
	}
	t.Sit(commands.Member{ID: domain.Computer})
	t.State.Accepted = true
	return nil
}

func decline[M any](t *table.Turn[State[M]]) error {
	switch seat := t.SeatOf(t.Request.Member.ID); {
	case t.State.Accepted:
		return table.ErrStale
	case seat == 0:
		t.Ending = domain.Withdrawn
	case seat == 1:
		t.Ending = domain.Declined
	default:
		return errNotChallenged
	}
	return nil
}
