// Package discord connects a commands.Router to Discord: it keeps the gateway up, turns
// interactions into requests and replies into calls, and installs the commands and the tiles.
package discord

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"net/url"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
	"golang.org/x/time/rate"

	"parlor/commands"
	"parlor/commands/tiles"
	"parlor/storage"
)

// Config is what a Client needs. Every field is required but Shards.
type Config struct {
	// Token is the bot's token, without "Bot ".
	Token string
	// APIURL is the origin of every REST call, and so of the gateway's address.
	APIURL *url.URL
	// Version goes in the User-Agent.
	Version string
	// Shards are those to run. A Count of 0 is what Discord recommends, and no IDs is all of them.
	Shards   storage.Shards
	Store    *storage.Store
	Tiles    *tiles.Set
	Log      *slog.Logger
	Observer Observer
}

// Observer is told what happens, from many goroutines at once.
type Observer interface {
	// Replied follows every interaction. One whose reply was not delivered has failed.
	Replied(kind commands.Kind, outcome commands.Outcome, took time.Duration)
	// CallFailed follows every try of a REST call that fails. The names are few and fixed.
	CallFailed(call string)
	// Reconnected follows every connection of a shard but its first.
	Reconnected()
}

// Client is one process's connection to Discord. It is a commands.Courier.
type Client struct {
	config  Config
	timing  timing
	rest    *rest
	gateway *gatewayCache

	// online counts the shards that are connected.
	online atomic.Int64
	// tilesRefused is signalled when Discord turns a message down for its emojis.
	tilesRefused chan struct{}
	// complaints keeps an outage from writing a log line for every interaction.
	complaints rate.Sometimes
}

// Dial asks Discord where its gateway is and how many shards it wants, waiting out any outage.
func Dial(ctx context.Context, c Config) (*Client, error) { return dial(ctx, c, realTiming) }

func dial(ctx context.Context, config Config, t timing) (*Client, error) {
	if strings.ContainsFunc(config.Token, func(r rune) bool { return r <= ' ' || r > '~' }) {
		return nil, ErrBadToken
	}
	c := &Client{
		config: config, timing: t, rest: newREST(config, t),
		tilesRefused: make(chan struct{}, 1),
		complaints:   rate.Sometimes{First: 10, Interval: time.Second},
	}
	c.gateway = &gatewayCache{rest: c.rest, log: config.Log, timing: t}
	if err := c.gateway.refresh(ctx); err != nil {
		return nil, err
	}
	shards, err := resolve(config.Shards, c.gateway.info.Shards)
	if err != nil {
		return nil, err
	}
	c.config.Shards = shards
	c.rest.pace.share(len(shards.IDs), shards.Count)
	return c, nil
}

func resolve(wanted storage.Shards, recommended int) (storage.Shards, error) {
	shards := storage.Shards{
		Count: cmp.Or(wanted.Count, max(1, recommended)),
		IDs:   slices.Compact(slices.Sorted(slices.Values(wanted.IDs))),
	}
	if len(shards.IDs) == 0 {
		for id := range shards.Count {
			shards.IDs = append(shards.IDs, id)
		}
	}
	if last := slices.Max(shards.IDs); last >= shards.Count {
		return storage.Shards{}, fmt.Errorf(
			"SHARD_IDS names shard %d, but the last one is %d: set SHARD_COUNT, or change SHARD_IDS", last, shards.Count-1)
	}
	return shards, nil
}

// Shards returns the shards that this process runs, with the count and the ids filled in.
func (c *Client) Shards() storage.Shards { return c.config.Shards }

// Online reports whether every one of those shards is connected.
func (c *Client) Online() bool { return int(c.online.Load()) == len(c.config.Shards.IDs) }

// Uptime returns the latest stretch in which every interaction arrived.
func (c *Client) Uptime() commands.Uptime {
	if !c.Online() {
		return commands.Uptime{}
	}
	return commands.Uptime{Since: time.Duration(1<<63 - 1)}
}

// Serve answers interactions with the router. When ctx ends it takes no more, finishes those in
// flight and returns nil. It returns an error only if Discord will never let the bot connect.
func (c *Client) Serve(ctx context.Context, router *commands.Router) error {
	defer c.rest.transport.CloseIdleConnections()
	crew := newCrew(func(in *interaction) { c.survive(func() { c.answer(router, in) }) })
	defer crew.finish(c.timing.drain)

	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error {
		c.install(ctx, router)
		return nil
	})
	for _, s := range c.newShards(crew) {
		group.Go(func() error { return s.run(ctx) })
		group.Go(func() error {
			s.roster.run(ctx)
			return nil
		})
	}
	return group.Wait()
}
