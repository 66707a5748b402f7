package table

import (
	"context"
	"log/slog"
	"slices"
	"time"

	"parlor/commands"
	"parlor/engines/domain"
	"parlor/storage"
)

// Kind is a Table, whatever its state.
type Kind interface {
	About() *About
	// Summary returns a finished game's line in history.
	Summary(context.Context, *commands.Request, domain.GameID) (string, error)
	// Archived returns a finished game's board, as history opens it.
	Archived(context.Context, *commands.Request, domain.GameID) (commands.Message, error)

	sweep(context.Context, *commands.Request, domain.GameID) error
	remind(context.Context, domain.DueGame) error
	redraw(context.Context, *commands.Request, domain.GameID, domain.MessageID) error
	evict(overdueAt time.Time)
}

// Hall holds the tables and does what they need done unasked.
type Hall struct {
	Store   *storage.Store
	Outages *Outages

	courier         commands.Courier
	shards          domain.Shards
	log             *slog.Logger
	kinds           []Kind
	outdated        queue[outdated]
	unsavedMessages queue[domain.MessageID]
}

// NewHall returns a hall with no tables.
func NewHall(store *storage.Store, courier commands.Courier, shards domain.Shards, log *slog.Logger, outages *Outages) *Hall {
	return &Hall{Store: store, Outages: outages, courier: courier, shards: shards, log: log}
}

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
func (h *Hall) Unasked(ctx context.Context, server domain.ServerID, now time.Time) (*commands.Request, error) {
	settings, err := h.Store.FindServer(ctx, server)
	return &commands.Request{Server: server, Settings: settings, Now: now}, err
}

// Summary implements Kind.
func (t *Table[S]) Summary(ctx context.Context, r *commands.Request, id domain.GameID) (string, error) {
	g, err := t.finished(ctx, r, id)
	if err != nil {
		return "", err
	}
	view := ViewFor(r, true)
	view.Listed = true
	return t.rules.Summary(ctx, view, g)
}

// Archived implements Kind.
func (t *Table[S]) Archived(ctx context.Context, r *commands.Request, id domain.GameID) (commands.Message, error) {
	g, err := t.finished(ctx, r, id)
	if err != nil {
		return commands.Message{}, err
	}
	view := ViewFor(r, true)
	view.Archived = true
	return t.rules.Draw(ctx, view, g)
}

// finished returns a game that is in history: one that has ended and is kept for good.
func (t *Table[S]) finished(ctx context.Context, r *commands.Request, id domain.GameID) (*Game[S], error) {
	g, err := t.Look(ctx, r, id)
	if err == nil && !g.Deadline.IsZero() {
		return nil, ErrGone
	}
	return g, err
}
