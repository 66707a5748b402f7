// Package table runs the live games of one kind. It keeps them in memory, takes their moves one at
// a time, stores each before it is shown, and ends those that run out of time.
// A game supplies only its Rules and its Moves.
package table

import (
	"context"
	"log/slog"
	"time"

	"parlor/commands"
	"parlor/commands/delay"
	"parlor/commands/outage"
	"parlor/commands/view"
	"parlor/engines/domain"
)

// IdleLimit is how long a game waits for a move when nobody else is kept waiting.
const IdleLimit = 24 * time.Hour

// Rules is what a Table needs to know of a game with state S, which is stored as JSON.
type Rules[S any] interface {
	// Check returns an error for a stored game that play could not have produced.
	Check(Game[S]) error
	// IsPrivate reports whether only the game's one player sees its board.
	IsPrivate(Game[S]) bool
	// Deadline returns when an open game that has just changed will expire.
	Deadline(g Game[S], now time.Time) time.Time
	// Expire returns a game after its deadline: ended, given more time, or as it was.
	Expire(Game[S], outage.Report) Game[S]
	// Record returns what a game that has just ended leaves behind, or nil.
	// With a quota, the game is ranked only if that is not used up.
	Record(commands.Scope, Game[S]) (record *domain.Record, quota *domain.UsageKey)
	// Board returns what a view may see of a game.
	Board(context.Context, view.View, Game[S]) (view.Board, error)
}

// Store is what a Table reads and writes.
type Store interface {
	commands.Store
	FindGame(context.Context, domain.GameID) (domain.StoredGame, error)
	FindGames(context.Context, ...domain.GameID) ([]domain.StoredGame, error)
	FindRevision(context.Context, domain.GameID) (int64, error)
	FindActiveGames(ctx context.Context, keys ...string) ([]domain.StoredGame, error)
	SaveChange(context.Context, domain.Change) (domain.Saved, error)
	SetMessage(context.Context, domain.GameID, domain.MessageID) error
	Postpone(context.Context, domain.GameID) error
	SetAside(ctx context.Context, id domain.GameID, until time.Time) error
	DeleteGame(context.Context, domain.GameID) error
}

// Env is what all tables share.
type Env struct {
	Store   Store
	Sender  commands.MessageSender
	Outages *outage.Tracker
	// Redraws edits public boards that have fallen behind, and NewMessages stores which are the newest.
	Redraws, NewMessages *delay.Queue[domain.GameID]
	// Shrinks edits replaced boards. It is apart so that a crowd's many copies delay no redraw.
	Shrinks *delay.Queue[domain.MessageID]
	Log     *slog.Logger
	Now     func() time.Time
}

// Table holds every game of one kind.
type Table[S any] struct {
	kind  string
	rules Rules[S]
	env   Env
	slots slots[S]
}

// New returns a table for games that are stored under the given kind.
func New[S any](env Env, kind string, rules Rules[S]) *Table[S] {
	return &Table[S]{kind: kind, rules: rules, env: env, slots: slots[S]{byID: map[domain.GameID]*slot[S]{}}}
}

// Kind returns the name that the table's games are stored under.
func (t *Table[S]) Kind() string { return t.kind }
