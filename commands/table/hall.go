package table

import (
	"context"
	"log/slog"
	"slices"
	"sync/atomic"
	"time"

	"parlor/commands"
	"parlor/storage"
)

// MoveLimit is how long a member may keep another waiting, and so the least time that a player
// has once the bot is back from an outage.
const MoveLimit = 5 * time.Minute

// Kind is a Table, whatever its state.
type Kind interface {
	About() *About
	// Summary returns a finished game's line in history.
	Summary(context.Context, *commands.Request, storage.GameID) (string, error)
	// Archived returns a finished game's board, as history opens it.
	Archived(context.Context, *commands.Request, storage.GameID) (commands.Message, error)

	sweep(context.Context, *commands.Request, storage.GameID) error
	redraw(context.Context, *commands.Request, outdated) error
	evict(overdueAt time.Time)
}

// Hall holds the tables and does what they need done unasked.
type Hall struct {
	Store *storage.Store

	courier     commands.Courier
	shards      storage.Shards
	log         *slog.Logger
	kinds       []Kind
	sparedUntil atomic.Int64
	outdated    outdatedBoards
}

// NewHall returns a hall with no tables. Until now, the bot counts as having been down.
func NewHall(store *storage.Store, courier commands.Courier, shards storage.Shards, log *slog.Logger, now time.Time) *Hall {
	h := &Hall{Store: store, courier: courier, shards: shards, log: log}
	h.outdated.byGame = map[storage.GameID]outdated{}
	h.Interrupted(now)
	return h
}

// Interrupted notes that players could not move until now.
func (h *Hall) Interrupted(now time.Time) { h.sparedUntil.Store(now.Add(MoveLimit).UnixMilli()) }

// Kinds lists the games in the order in which they were added.
func (h *Hall) Kinds() []Kind { return h.kinds }

// Kind returns the named game.
func (h *Hall) Kind(name string) (Kind, error) {
	at := slices.IndexFunc(h.kinds, func(k Kind) bool { return k.About().Name == name })
	if at < 0 {
		return nil, commands.ErrOutdated
	}
	return h.kinds[at], nil
}

// Option defines the option that picks a game.
func (h *Hall) Option(description string) *commands.OptionSpec {
	names := make([]string, len(h.kinds))
	for i, kind := range h.kinds {
		names[i] = kind.About().Name
	}
	return commands.TextOption("game", description, names...)
}

// Unasked returns a request that no member made.
func (h *Hall) Unasked(ctx context.Context, server storage.ServerID, now time.Time) (*commands.Request, error) {
	settings, err := h.Store.Server(ctx, server)
	return &commands.Request{Server: server, Settings: settings, Now: now}, err
}

// Summary implements Kind.
func (t *Table[S]) Summary(ctx context.Context, r *commands.Request, id storage.GameID) (string, error) {
	g, err := t.finished(ctx, r, id)
	if err != nil {
		return "", err
	}
	view := ViewFor(r, true)
	view.Listed = true
	return t.rules.Summary(ctx, view, g)
}

// Archived implements Kind.
func (t *Table[S]) Archived(ctx context.Context, r *commands.Request, id storage.GameID) (commands.Message, error) {
	g, err := t.finished(ctx, r, id)
	if err != nil {
		return commands.Message{}, err
	}
	view := ViewFor(r, true)
	view.Archived = true
	return t.rules.Draw(ctx, view, g)
}

// finished returns a game that is in history: one that has ended and is kept for good.
func (t *Table[S]) finished(ctx context.Context, r *commands.Request, id storage.GameID) (*Game[S], error) {
	g, err := t.Look(ctx, r, id)
	if err == nil && !g.Deadline.IsZero() {
		return nil, ErrGone
	}
	return g, err
}
