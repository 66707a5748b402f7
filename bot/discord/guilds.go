package discord

import (
	"context"
	"maps"
	"sync"
	"time"

	"parlor/engines/domain"
	"parlor/storage"
)

// guildSync tells the database which of a shard's servers the bot is in. It works apart from the
// gateway's reader, and keeps the changes for as long as the database is away.
type guildSync struct {
	store *storage.Store
	shard domain.Shards
	wake  chan struct{}
	// present is nil until Discord has listed the servers. Only the shard's reader uses it.
	present map[domain.ServerID]bool

	mu      sync.Mutex
	pending guildChanges
}

// guildChanges is a full list of servers, if there is one, and then the latest change to each server.
type guildChanges struct {
	all    []domain.ServerID
	joined map[domain.ServerID]bool
	// welcomes are for the servers that the bot has just joined.
	welcomes []domain.CardUpdate
}

// add applies newer changes on top of these.
func (c *guildChanges) add(newer guildChanges) {
	if newer.all != nil {
		c.all, c.joined = newer.all, nil
	}
	if c.joined == nil {
		c.joined = map[domain.ServerID]bool{}
	}
	maps.Copy(c.joined, newer.joined)
	c.welcomes = append(c.welcomes, newer.welcomes...)
}

func newGuildSync(store *storage.Store, shard domain.Shards) *guildSync {
	return &guildSync{store: store, shard: shard, wake: make(chan struct{}, 1)}
}

func (g *guildSync) replace(all []domain.ServerID) {
	g.present = make(map[domain.ServerID]bool, len(all))
	for _, server := range all {
		g.present[server] = true
	}
	g.queue(guildChanges{all: all})
}

// add notes a server that Discord has announced. It does so for all of them after each identify and
// for one whose outage ends, so only a server that was not present has been joined and is welcomed.
func (g *guildSync) add(server domain.ServerID, welcome func() domain.CardUpdate) {
	changes := guildChanges{joined: map[domain.ServerID]bool{server: true}}
	if g.present != nil && !g.present[server] {
		g.present[server] = true
		changes.welcomes = []domain.CardUpdate{welcome()}
	}
	g.queue(changes)
}

func (g *guildSync) remove(server domain.ServerID) {
	delete(g.present, server)
	g.queue(guildChanges{joined: map[domain.ServerID]bool{server: false}})
}

// lacks reports whether the bot is known not to be a member of a server. A shard knows only its own.
func (g *guildSync) lacks(server domain.ServerID) bool {
	return g.present != nil && server > 0 && g.shard.Owns(server) && !g.present[server]
}

func (g *guildSync) queue(changes guildChanges) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.pending.add(changes)
	select {
	case g.wake <- struct{}{}:
	default:
	}
}

func (g *guildSync) takePending() guildChanges {
	g.mu.Lock()
	defer g.mu.Unlock()
	taken := g.pending
	g.pending = guildChanges{}
	return taken
}

func (g *guildSync) run(ctx context.Context, jobs jobRunner) {
	for {
		select {
		case <-g.wake:
		case <-ctx.Done():
			return
		}
		var unsaved guildChanges
		err := jobs.run(ctx, "note which servers the bot is in", func() error {
			unsaved.add(g.takePending())
			return g.save(ctx, unsaved)
		})
		if err != nil {
			return
		}
	}
}

// save is safe to repeat.
func (g *guildSync) save(ctx context.Context, changes guildChanges) (err error) {
	for _, welcome := range changes.welcomes {
		if err := g.store.UpdateCard(ctx, welcome); err != nil {
			return err
		}
	}
	if changes.all != nil {
		err = g.store.SyncServers(ctx, g.shard, changes.all, time.Now())
	}
	for server, joined := range changes.joined {
		switch {
		case err != nil:
			return err
		case joined:
			err = g.store.MarkServerJoined(ctx, server)
		default:
			err = g.store.MarkServerLeft(ctx, server, time.Now())
		}
	}
	return err
}
