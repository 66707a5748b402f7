// Package duel is what games for two have in common: the challenge, the clock, the result and
// the rematch. A game supplies its Match.
package duel

import (
	"context"
	"errors"
	"time"

	"parlor/commands"
	"parlor/commands/games"
	"parlor/commands/table"
	"parlor/commands/view"
	"parlor/engines/domain"
	"parlor/engines/league"
)

// How long a challenge and an offer of a rematch stand.
const (
	challengeLimit = 30 * time.Minute
	rematchLimit   = 10 * time.Minute
)

// Match is the rules of a game for seats 0 and 1, whose engine state is M.
type Match[M any] interface {
	Check(M) error
	// Stage numbers the turn or round that a board's controls are for.
	Stage(M) int
	// AwaitsMove reports whether the game is waiting for a seat.
	AwaitsMove(m M, seat int) bool
	// Outcome is how the match has gone for seat 0, or 0 while it goes on.
	Outcome(M) domain.Outcome
	// Rematch returns a new match with the same options, and the seats exchanged.
	Rematch(M) M
	// Board returns what both players may see.
	Board(M) Board
}

// Board is what everyone may see of a match.
type Board interface {
	// Challenge returns what a challenge says of the match, and buttons to offer beside Accept.
	Challenge(view.View, domain.Header) (string, []commands.Control)
	// Draw returns the board and its controls, less what every duel shows.
	Draw(view.View, domain.Header) commands.Message
	// PlayArgs returns the arguments of the play action that start this match against the computer.
	PlayArgs() []string
}

// State is a match and what surrounds it.
type State[M any] struct {
	Match    M    `json:"match"`
	Accepted bool `json:"accepted,omitempty"`
	// Moved is whether each seat has moved at all.
	Moved [2]bool `json:"moved,omitzero"`
	// Quitter is the seat that gave up or ran out of time.
	Quitter int `json:"quitter,omitempty"`
	// TurnBegan is when the turn under way began, or the challenge was made, in Unix milliseconds.
	TurnBegan int64    `json:"turn_began,omitempty"`
	Clocks    [2]Clock `json:"clocks,omitzero"`
	// Rematch is until when each seat's offer of one stands, in Unix seconds.
	Rematch [2]int64 `json:"rematch,omitzero"`
}

// The table's types, for a game of two.
type (
	// Game is a table.Game.
	Game[M any] = table.Game[State[M]]
	// Step is a table.Step.
	Step[M any] = table.Step[State[M]]
	// Move is a table.Move.
	Move[M any] = table.Move[State[M]]
)

// Store is what a Duel reads besides its games.
type Store interface {
	commands.KeyStore
	FindActiveGames(ctx context.Context, keys ...string) ([]domain.StoredGame, error)
	FindSettings(context.Context, domain.UserID) (domain.Settings, error)
	FindScoreAgainst(ctx context.Context, league domain.LeagueID, player domain.UserID, kind string, rival domain.UserID) (domain.Score, error)
	ListRivals(ctx context.Context, league domain.LeagueID, player domain.UserID, kind string, offset, most int) ([]league.Tally, error)
}

// Duel holds every game of one kind for two.
type Duel[M any] struct {
	*table.Table[State[M]]
	about *games.Game
	match Match[M]
	store Store
}

// New returns the table for a game, and adds to its description what every duel has: scores, the
// challenges setting, and the actions of a challenge, a rematch and giving up.
// Join settles whatever depends on who accepts.
func New[M any](env table.Env, store Store, about *games.Game, match Match[M], join Move[M]) *Duel[M] {
	d := &Duel[M]{about: about, match: match, store: store}
	d.Table = table.New(env, about.Name, rules[M]{d})
	about.Table, about.Scores, about.Points = d.Table, Scores{store, about.Name}, points
	about.Settings = append(about.Settings, challengesSetting)
	about.PublicFields = append(about.PublicFields, "match")
	about.Actions = map[string]commands.Handler{
		acceptAction:      d.Accept(join),
		declineAction:     d.Control(decline[M]),
		cancelAction:      d.Control(decline[M]),
		rematchAction:     refusingClashes(d.rematch),
		view.GiveUpAction: d.Control(giveUp[M]),
	}
	return d
}

// Solo reports whether a game is against the computer.
func Solo(g domain.Header) bool { return len(g.Seats) > 1 && g.Seats[1].Player == domain.Computer }

// activeKey keeps a player to this one game of its kind in the channel.
func activeKey(g domain.Header, player domain.UserID) domain.ActiveKey {
	return domain.ActiveKey{Name: table.ChannelKey(g.Kind, g.Channel, player), Player: player}
}

// refusingClashes turns the clash with a player's other game, or with a rematch that has begun, into a refusal.
func refusingClashes(handler commands.Handler) commands.Handler {
	return func(ctx context.Context, r *commands.Request) error {
		err := handler(ctx, r)
		_, begun := errors.AsType[domain.UsageKeyError](err)
		switch taken, clash := errors.AsType[domain.ActiveKeyError](err); {
		case begun:
			return errRematchBegun
		case clash && taken.Key.Player == r.Member.ID:
			return errAlreadyPlaying
		case clash:
			return errRivalBusy
		}
		return err
	}
}
