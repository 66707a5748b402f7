// Package gateway keeps a process's shards connected to Discord's gateway, version 10, and hands
// over their events unparsed.
package gateway

import (
	"context"
	"fmt"
	"log/slog"
	"net/http"
	"time"

	"github.com/tidwall/gjson"
	"golang.org/x/sync/errgroup"
	"golang.org/x/sync/semaphore"

	"parlor/bot/discord/clock"
	"parlor/bot/discord/retry"
	"parlor/commands"
	"parlor/engines/domain"
)

// Timing holds the gateway's waits.
type Timing struct {
	// Handshake, Hello and Ready bound the stages of a connection: opening the socket, Discord's
	// first packet, and its answer to an identify or a resume.
	Handshake, Hello, Ready time.Duration
	// Heartbeat is the longest time between two. Discord asks for fewer, but their acks are the only
	// proof that a quiet connection is alive. Silence is how long a ready one may say nothing.
	Heartbeat, Silence time.Duration
	// Stall is the longest delay that loses no interaction.
	Stall time.Duration
	// IdentifyGap is what Discord wants between two identifies of one bucket.
	IdentifyGap time.Duration
	// Stable is how long a connection must last for its loss not to count as a repeat.
	Stable    time.Duration
	Reconnect retry.Backoff
}

// Config is what a Gateway needs. Every field is required.
type Config struct {
	Token  string
	Shards domain.Shards
	// Info is a recent answer of FetchInfo, which waits out any outage.
	Info      Info
	FetchInfo func(context.Context) (Info, error)
	// Lease takes a turn that processes share, as storage.Store.Lease does.
	Lease func(ctx context.Context, name, owner string, length time.Duration) (wait time.Duration, err error)
	// Transport gives the proxy, the dialer and the TLS settings.
	Transport *http.Transport
	// Reconnected follows every connection of a shard but its first.
	Reconnected func()
	Log         *slog.Logger
	Timing      Timing
}

// Event is one of Discord's dispatches.
type Event struct {
	Shard int
	Name  string
	Data  gjson.Result
	// Confirmed is when the shard was last known to be up to date, before the event was Received.
	Confirmed, Received clock.Instant
}

// Handler takes a shard's events in order, on the goroutine that reads them, so it must not wait.
type Handler func(Event)

// Gateway is a process's shards.
type Gateway struct{ shards []*shard }

// New returns a Gateway that is not yet connected.
func New(config Config) *Gateway {
	g := new(Gateway)
	budget := &budget{config: &config, info: config.Info, fetched: time.Now()}
	last := map[int]*shard{}
	for _, id := range config.Shards.IDs {
		key := id % max(1, config.Info.Budget.Buckets)
		s := &shard{config: &config, id: id, budget: budget, follows: last[key], started: make(chan struct{}), status: newStatus(config.Timing, clock.Now())}
		if s.follows != nil {
			s.bucket = s.follows.bucket
		} else {
			s.bucket = &bucket{config: &config, name: fmt.Sprint("identify ", key), turn: semaphore.NewWeighted(1)}
		}
		g.shards, last[key] = append(g.shards, s), s
	}
	return g
}

// Run keeps the shards connected until ctx ends. It returns an error only if Discord will never
// let the bot connect.
func (g *Gateway) Run(ctx context.Context, handle Handler) error {
	group, ctx := errgroup.WithContext(ctx)
	for _, s := range g.shards {
		group.Go(func() error { return s.run(ctx, handle) })
	}
	return group.Wait()
}

// Online reports whether every shard is connected.
func (g *Gateway) Online() bool {
	for _, s := range g.shards {
		if !s.status.isOnline() {
			return false
		}
	}
	return true
}

// Uptime returns the latest stretch in which every shard received every event in time.
func (g *Gateway) Uptime() commands.Uptime {
	now := clock.Now()
	worst := g.shards[0].status.uptime(now)
	for _, s := range g.shards[1:] {
		own := s.status.uptime(now)
		worst = commands.Uptime{Since: min(worst.Since, own.Since), Until: max(worst.Until, own.Until)}
	}
	return worst
}
