package discord

import (
	"context"
	"maps"
	"sync"
	"time"

	"parlor/storage"
)

// roster tells the database which of a shard's servers the bot is in. It works apart from the
// gateway's reader, and keeps what it has to say for as long as the database is away.
type roster struct {
	*Client
	shard storage.Shards
	wake  chan struct{}

	mu     sync.Mutex
	unsaid news
}

// news is a full list of servers, if there is one, and then the latest change to each server.
type news struct {
	all    []storage.ServerID
	joined map[storage.ServerID]bool
}

func (c *Client) newRoster(id int) *roster {
	return &roster{Client: c, shard: storage.Shards{Count: c.config.Shards.Count, IDs: []int{id}}, wake: make(chan struct{}, 1)}
}

func (r *roster) replace(all []storage.ServerID) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.unsaid = news{all: all}
	signal(r.wake)
}

func (r *roster) note(server storage.ServerID, joined bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.unsaid.joined == nil {
		r.unsaid.joined = map[storage.ServerID]bool{}
	}
	r.unsaid.joined[server] = joined
	signal(r.wake)
}

func (r *roster) run(ctx context.Context) {
	for {
		select {
		case <-r.wake:
		case <-ctx.Done():
			return
		}
		pending := news{joined: map[storage.ServerID]bool{}}
		r.persist(ctx, "note which servers the bot is in", func() error {
			r.collect(&pending)
			return r.save(ctx, pending)
		})
	}
}

// collect moves what is unsaid on top of older news.
func (r *roster) collect(older *news) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.unsaid.all != nil {
		older.all = r.unsaid.all
		clear(older.joined)
	}
	maps.Copy(older.joined, r.unsaid.joined)
	r.unsaid = news{}
}

// save is safe to repeat.
func (r *roster) save(ctx context.Context, n news) (err error) {
	store := r.config.Store
	if n.all != nil {
		err = store.Present(ctx, r.shard, n.all, time.Now())
	}
	for server, joined := range n.joined {
		switch {
		case err != nil:
			return err
		case joined:
			err = store.Joined(ctx, server)
		default:
			err = store.Left(ctx, server, time.Now())
		}
	}
	return err
}
