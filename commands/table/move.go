package table

import (
	"cmp"
	"fmt"
	"slices"

	"parlor/commands"
	"parlor/engines/domain"
)

// Move returns what a request makes of a game, or a refusal. It writes nothing itself,
// since it is run again if another process has changed the game meanwhile.
type Move[S any] func(*commands.Request, Game[S]) (Step[S], error)

// Step is the game after a move, and all else that the move caused.
type Step[S any] struct {
	Game Game[S]
	Effects
	// Next, if set, deals a new game, whose board is the reply.
	Next Move[S]

	// postIn is the request's channel, if its member may post there.
	postIn domain.ChannelID
	// pinged is whom the step's challenge pings, which is known once it is stored.
	pinged []domain.UserID
	// reply, if set, answers a control in place of the board.
	reply *commands.Reply
	// givingUp has the board ask whether to give up. Nothing is stored, so the next board drops the question.
	givingUp bool
}

// Effects are stored together with a move, or shape its reply.
type Effects struct {
	// ActiveKeys belong to the game until it ends. If another game has one, the move fails.
	ActiveKeys []domain.ActiveKey
	// Once keys fail the move if they have been used before.
	Once []domain.UsageKey
	// Quota makes the game ranked if it is not used up.
	Quota *domain.UsageKey
	// Settings are changes to the player's own.
	Settings domain.Settings

	// Challenge is one that a new public board makes. It pings unless too many were not accepted.
	Challenge *domain.Challenge
	// Accepted is a challenge that the move accepts.
	Accepted *domain.Challenge
	// Private answers in private though the board is public. With Hidden, that board is not redrawn.
	Private, Hidden bool
	// InPlace puts a private board in place of the private message whose control was used.
	InPlace bool
	// AlreadyRunning says on the board that this game was brought back where another was asked for.
	AlreadyRunning bool
}

func (e Effects) and(more Effects) Effects {
	return Effects{
		ActiveKeys: slices.Concat(e.ActiveKeys, more.ActiveKeys), Once: slices.Concat(e.Once, more.Once),
		Quota: cmp.Or(e.Quota, more.Quota), Settings: e.Settings.With(more.Settings),
		Challenge: cmp.Or(e.Challenge, more.Challenge), Accepted: cmp.Or(e.Accepted, more.Accepted),
		Private: e.Private || more.Private, Hidden: e.Hidden || more.Hidden,
		InPlace: e.InPlace || more.InPlace, AlreadyRunning: e.AlreadyRunning || more.AlreadyRunning,
	}
}

// Then returns the move that makes both moves, or neither.
func (first Move[S]) Then(second Move[S]) Move[S] {
	return func(r *commands.Request, g Game[S]) (Step[S], error) {
		before, err := first(r, g)
		if err != nil {
			return Step[S]{}, err
		}
		after, err := second(r, before.Game)
		after.Effects = before.and(after.Effects)
		return after, err
	}
}

// Show is the move that changes nothing.
func Show[S any](_ *commands.Request, g Game[S]) (Step[S], error) { return Step[S]{Game: g}, nil }

// ShowLikeSource is Show for a button that does not say that it posts: on a private message, it answers in private.
func ShowLikeSource[S any](r *commands.Request, g Game[S]) (Step[S], error) {
	return Step[S]{Game: g, Effects: Effects{Private: r.Source.Private}}, nil
}

// ChannelKey names a member's one open game of a kind in a channel or, with domain.Nobody, the channel's.
func ChannelKey(kind string, channel domain.ChannelID, player domain.UserID) string {
	return commands.ID(kind, commands.Number(channel), commands.Number(player))
}

// DailyQuota returns the key that counts today's ranked games of a kind between these players.
func DailyQuota(scope commands.Scope, kind string, players ...domain.UserID) *domain.UsageKey {
	return &domain.UsageKey{
		Name:    fmt.Sprint("quota ", kind, " ", scope.Server.League, scope.Today(), slices.Sorted(slices.Values(players))),
		Expires: scope.Server.Calendar.Close(scope.Today()),
	}
}
