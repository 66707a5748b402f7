// Package discord connects a commands.Router to Discord: it turns interactions into requests and
// replies into calls, registers the commands, and notes which servers the bot is in.
package discord

import (
	"context"
	"log/slog"
	"net/http"
	"net/url"
	"sync"
	"sync/atomic"
	"time"

	"parlor/bot/discord/clock"
	"parlor/bot/discord/gateway"
	"parlor/bot/discord/rest"
	"parlor/commands"
	"parlor/commands/wordle/tiles"
	"parlor/engines/domain"
	"parlor/storage"
)

// ErrBadToken means that Discord refused the token.
const ErrBadToken = gateway.ErrBadToken

// Config is what a Client needs. Every field is required but Shards.
type Config struct {
	// Token is the bot's token, without "Bot ".
	Token string
	// APIURL is the origin of every REST call, and so of the gateway's address.
	APIURL *url.URL
	// Version goes in the User-Agent.
	Version string
	// Shards are those to run. A Count of 0 is what Discord recommends, and no IDs is all of them.
	Shards   domain.Shards
	Store    *storage.Store
	Tiles    *tiles.Set
	Log      *slog.Logger
	Observer Observer
}

// Observer is told what happens, from many goroutines at once.
type Observer interface {
	// Replied follows every interaction. One whose reply was not delivered has failed.
	Replied(kind commands.RequestType, outcome commands.Status, took time.Duration)
	// CallFailed follows every try of a REST call that fails. The names are few and fixed.
	CallFailed(call string)
	// Reconnected follows every connection of a shard but its first.
	Reconnected()
}

// Client is one process's connection to Discord. It is a commands.MessageSender.
type Client struct {
	config      Config
	timing      timing
	transport   *http.Transport
	clock       *clock.Clock
	rest        *rest.Client
	gateway     *gateway.Gateway
	application application
	// lost is when an interaction that the gateway delivered was last dropped, or its reply lost.
	lost atomic.Pointer[time.Time]
}

// Shards returns the shards that this process runs, with the count and the ids filled in.
func (c *Client) Shards() domain.Shards { return c.config.Shards }

// Online reports whether every one of those shards is connected.
func (c *Client) Online() bool { return c.gateway.Online() }

// Uptime returns the latest stretch in which every interaction was received and answered.
func (c *Client) Uptime() commands.Uptime {
	// A loss is noted before the confirmation that follows it, so it is read after.
	uptime := c.gateway.Uptime()
	if lost := c.lost.Load(); lost != nil {
		uptime.Since = min(uptime.Since, time.Since(*lost))
	}
	return uptime
}

// Serve answers interactions with the router. When ctx ends it takes no more, finishes those in
// flight and returns nil. It returns an error only if Discord will never let the bot connect.
func (c *Client) Serve(ctx context.Context, router *commands.Router) error {
	defer c.transport.CloseIdleConnections()
	answers := &responder{
		router: router, rest: c.rest, clock: c.clock, observer: c.config.Observer, log: c.config.Log, logSampler: newLogSampler(),
		noteLoss:  func() { c.lost.Store(new(time.Now())) },
		followUps: followUpSender{c.rest, decimal(c.application.ID), ctx},
	}
	events := &dispatcher{
		responder: answers, pool: newWorkerPool(answers.answer), guilds: map[int]*guildSync{}, inviteLink: inviteLink(c.application.ID),
	}
	defer events.pool.finish(c.timing.drain)

	var background sync.WaitGroup
	defer background.Wait()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	jobs := jobRunner{c.config.Log, c.timing.job}
	background.Go(func() { c.install(ctx, jobs, router) })
	background.Go(func() {
		_ = jobs.run(ctx, "change the Add App link", func() error { return c.fixAddAppLink(ctx) }) // it logs its failures
	})
	for _, id := range c.config.Shards.IDs {
		guilds := newGuildSync(c.config.Store, domain.Shards{Count: c.config.Shards.Count, IDs: []int{id}})
		events.guilds[id] = guilds
		background.Go(func() { guilds.run(ctx, jobs) })
	}
	return c.gateway.Run(ctx, events.dispatch)
}
