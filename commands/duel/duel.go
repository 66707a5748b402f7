// Package duel is what games for two have in common: the challenge, the clock, the result and
// the rematch. A game supplies its Match.
package duel

import (
	"context"
	"errors"
	"time"

	"parlor/commands"
	"parlor/commands/table"
	"parlor/engines/domain"
	"parlor/storage"
)

// How long a challenge and an offer of a rematch stand.
const (
	challengeLimit = 30 * time.Minute
	rematchLimit   = 10 * time.Minute
)

// Match is the rules and the board of a game for seats 0 and 1, whose engine state is M.
type Match[M any] interface {
	Check(M) error
	// Stage numbers the turn or round that a board's controls are for.
	Stage(M) int
	// Owes reports whether the game is waiting for a seat.
	Owes(m M, seat int) bool
	// Outcome is how the match has gone for seat 0, or 0 while it goes on.
	Outcome(M) domain.Outcome
	// Swapped returns a new match on the same terms, with the seats exchanged.
	Swapped(M) M

	// Terms returns what a challenge says of the match, and buttons to offer beside Accept.
	Terms(table.View, *table.Game[State[M]]) (string, []commands.Control)
	// Draw returns the board and its controls, less what every duel shows.
	Draw(table.View, *table.Game[State[M]]) commands.Message
	// Settings returns the arguments of the play action that start this game against the computer.
	Settings(M) []string
}

// State is a match and what surrounds it.
type State[M any] struct {
	Match    M    `json:"match"`
	Accepted bool `json:"accepted,omitempty"`
	// Moved is whether each seat has moved at all.
	Moved [2]bool `json:"moved,omitzero"`
	// Quitter is the seat that gave up or ran out of time.
	Quitter int `json:"quitter,omitempty"`
	// TurnBegan is when the last move that began a turn was made, or the challenge, in Unix milliseconds.
	TurnBegan int64    `json:"turn_began,omitempty"`
	Clocks    [2]Clock `json:"clocks,omitzero"`
	// Rematch is until when each seat's offer of one stands, in Unix seconds.
	Rematch [2]int64 `json:"rematch,omitzero"`
}

// Duel holds every game of one kind for two.
type Duel[M any] struct {
	*table.Table[State[M]]
	match Match[M]
	store *storage.Store
}

// New adds a game for two to the hall.
func New[M any](hall *table.Hall, about table.About, match Match[M]) *Duel[M] {
	about.Versus = true
	about.Outcomes = map[domain.Variant][]domain.Outcome{{}: {domain.Won, domain.Lost, domain.Drawn}}
	d := &Duel[M]{match: match, store: hall.Store}
	d.Table = table.New(hall, about, rules[M]{d})
	return d
}

// Actions returns the handlers of the controls that every duel has.
// Join, unless it is nil, settles whatever depends on who accepts.
func (d *Duel[M]) Actions(join table.Move[State[M]]) map[string]commands.Handler {
	return map[string]commands.Handler{
		acceptAction:       d.Accept(join),
		declineAction:      d.Control(decline[M]),
		cancelAction:       d.Control(decline[M]),
		rematchAction:      explaining(d.rematch),
		table.GiveUpAction: d.Control(giveUp[M]),
	}
}

// Solo reports whether the game is against the computer.
func Solo[M any](g *table.Game[State[M]]) bool {
	return len(g.Seats) > 1 && g.Seats[1].Player == domain.Computer
}

// hold keeps a player to this one game of its kind in the channel.
func hold[M any](t *table.Turn[State[M]], player domain.UserID) {
	t.Hold(table.Hold(t.Kind, t.Channel, player), player)
}

// explaining turns the clash with a player's other game into a refusal.
func explaining(handler commands.Handler) commands.Handler {
	return func(ctx context.Context, r *commands.Request) (commands.Reply, error) {
		reply, err := handler(ctx, r)
		if held, ok := errors.AsType[domain.ActiveKeyError](err); ok {
			if held.Key.Player == r.Member.ID {
				return reply, errAlreadyPlaying
			}
			return reply, errRivalBusy
		}
		return reply, err
	}
}
