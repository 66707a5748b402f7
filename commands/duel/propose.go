package duel

import (
	"context"

	"parlor/commands"
	"parlor/commands/table"
	"parlor/engines/domain"
)

// Proposal is the game that a command asks for, should the asker not have one in the channel.
type Proposal[M any] struct {
	Match M
	// Opponent is a member, domain.Computer, or domain.Nobody for a challenge open to anyone.
	Opponent commands.Member
	// Named is whether the player chose that opponent, and Moves whether the command makes a move.
	Named, Moves bool
	// Join is as for New, since naming one's challenger accepts their challenge.
	Join Move[M]
}

// Opponent reads the opponent option, which is domain.Computer if it names this bot.
func Opponent(r *commands.Request) (commands.Member, error) {
	return checkOpponent(r, r.Options["opponent"].Member)
}

func checkOpponent(r *commands.Request, opponent commands.Member) (commands.Member, error) {
	switch {
	case opponent.ID == domain.Nobody:
	case opponent.ID == r.Bot:
		opponent = commands.Member{ID: domain.Computer}
	case opponent.ID == r.Member.ID:
		return opponent, errSelf
	case opponent.Bot:
		return opponent, errOtherBot
	default:
		return opponent, mayPlayMembers(r)
	}
	return opponent, nil
}

// mayPlayMembers returns why the asker cannot challenge a member here, or nil.
func mayPlayMembers(r *commands.Request) error {
	switch {
	case r.ServerID.IsDirectMessage():
		return errAlone
	case r.Muted:
		return errMuted
	}
	return nil
}

// matches reports whether a game has the proposal's opponent, or is open to anyone as proposed.
func (p Proposal[M]) matches(g Game[M]) bool {
	if p.Opponent.ID == domain.Nobody {
		return len(g.Seats) == 1
	}
	return g.SeatOf(p.Opponent.ID) >= 0
}

// Propose makes a move in the asker's game in the channel, which it begins if there is none.
func (d *Duel[M]) Propose(ctx context.Context, r *commands.Request, p Proposal[M], move Move[M]) error {
	keys := []string{table.ChannelKey(d.Kind(), r.Channel.ID, r.Member.ID)}
	if p.Opponent.ID.IsMember() {
		keys = append(keys, table.ChannelKey(d.Kind(), r.Channel.ID, p.Opponent.ID))
	}
	active, err := d.store.FindActiveGames(ctx, keys...)
	if err != nil {
		return err
	}
	own := active[0]
	for _, theirs := range d.Readable(r.ServerID, active[1:]) {
		// Naming one's challenger accepts their challenge.
		if own.ID == 0 && !theirs.IsDue(r.Now) && MayAccept(theirs, r.Member.ID) == nil {
			return refusingClashes(func(ctx context.Context, r *commands.Request) error {
				return d.Continue(ctx, r, theirs, Move[M](accept[M]).Then(p.Join).Then(move))
			})(ctx, r)
		}
	}
	return d.ContinueOrStart(ctx, r, keys[0], own, d.deal(ctx, p), func(r *commands.Request, g Game[M]) (Step[M], error) {
		if p.Named && p.Moves && len(g.Seats) > 1 && !p.matches(g) {
			return Step[M]{}, errOtherOpponent
		}
		step, err := move(r, g)
		step.AlreadyRunning = p.Named && !p.matches(step.Game)
		return step, err
	})
}

func (d *Duel[M]) deal(ctx context.Context, p Proposal[M]) Move[M] {
	return func(r *commands.Request, g Game[M]) (Step[M], error) {
		g, _ = g.Seated(r.Member)
		if p.Opponent.ID != domain.Nobody {
			g, _ = g.Seated(p.Opponent)
		}
		g.State = State[M]{Match: p.Match, Accepted: Solo(g.Header), TurnBegan: r.Now.UnixMilli()}
		step := Step[M]{Game: g}
		step.ActiveKeys = []domain.ActiveKey{activeKey(g.Header, r.Member.ID)}
		if !p.Opponent.ID.IsMember() {
			return step, nil
		}
		step.Challenge = challengeOf(g)
		return step, MayChallenge(ctx, d.store, p.Opponent.ID)
	}
}
