package discord

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/sync/errgroup"

	"parlor/bot/discord/clock"
	"parlor/bot/discord/gateway"
	"parlor/bot/discord/rest"
	"parlor/engines/domain"
)

// application is Discord's answer to GET /applications/@me.
type application struct {
	ID        int64  `json:"id,string"`
	Endpoint  string `json:"interactions_endpoint_url"`
	Public    bool   `json:"bot_public"`
	CodeGrant bool   `json:"bot_require_code_grant"`
	// Install is the Add App link of an application that has no installation contexts.
	Install *addAppParams `json:"install_params"`
	addAppLink
}

// Dial asks Discord for its gateway and for the token's application, and checks that the database
// is that application's. It waits out any outage of either.
func Dial(ctx context.Context, c Config) (*Client, error) {
	return dial(ctx, c, realTiming, rest.NewTransport())
}

func dial(ctx context.Context, config Config, t timing, transport *http.Transport) (*Client, error) {
	if strings.ContainsFunc(config.Token, func(r rune) bool { return r <= ' ' || r > '~' }) {
		return nil, ErrBadToken
	}
	c := &Client{config: config, timing: t, transport: transport, clock: new(clock.Clock)}
	c.rest = rest.New(rest.Config{
		Token: config.Token, Version: config.Version, URL: config.APIURL, Transport: transport,
		Clock: c.clock, Failed: config.Observer.CallFailed, Timing: t.rest,
	})

	var info gateway.Info
	group, both := errgroup.WithContext(ctx)
	group.Go(func() error { return c.bindApplication(both) })
	group.Go(func() (err error) {
		info, err = c.fetchGatewayInfo(both)
		return err
	})
	if err := group.Wait(); err != nil {
		return nil, err
	}
	shards, err := resolve(config.Shards, info.Shards)
	if err != nil {
		return nil, err
	}
	c.config.Shards = shards
	c.rest.Share(len(shards.IDs), shards.Count)
	c.gateway = gateway.New(gateway.Config{
		Token: config.Token, Shards: shards, Info: info, FetchInfo: c.fetchGatewayInfo, Lease: config.Store.TakeLease,
		Transport: transport, Reconnected: config.Observer.Reconnected, Log: config.Log, Timing: t.gateway,
	})
	return c, nil
}

func (c *Client) fetchGatewayInfo(ctx context.Context) (info gateway.Info, err error) {
	err = c.fetch(ctx, "gateway", discordgo.EndpointGatewayBot, &info, func() bool { return info.URL != "" })
	return info, err
}

func (c *Client) bindApplication(ctx context.Context) error {
	err := c.fetch(ctx, "application", discordgo.EndpointApplication("@me"), &c.application, func() bool { return c.application.ID > 0 })
	if err != nil {
		return err
	}
	bind := func() error { return c.config.Store.BindApplication(ctx, c.application.ID) }
	return c.timing.gateway.Reconnect.Do(ctx, bind, func(err error, wait time.Duration) (time.Duration, bool) {
		if !errors.Is(err, domain.ErrUnavailable) {
			return 0, false
		}
		c.config.Log.Warn("cannot reach the database", "error", err, "retry_in", wait)
		return wait, true
	})
}

// fetch asks Discord until it gives a complete answer, or refuses the token.
func (c *Client) fetch(ctx context.Context, name, url string, into any, complete func() bool) error {
	err := c.timing.gateway.Reconnect.Do(ctx, func() error {
		err := c.rest.Once(ctx, rest.Call{Name: name, Method: http.MethodGet, URL: url, Into: into})
		if err == nil && !complete() {
			return fmt.Errorf("its answer names no %s", name)
		}
		return err
	}, func(err error, wait time.Duration) (time.Duration, bool) {
		if rest.HasStatus(err, http.StatusUnauthorized) {
			return 0, false
		}
		wait = max(wait, rest.RetryAfter(err))
		c.config.Log.Warn("cannot reach Discord", "error", err, "retry_in", wait)
		return wait, true
	})
	if rest.HasStatus(err, http.StatusUnauthorized) {
		return ErrBadToken
	}
	return cmp.Or(ctx.Err(), err)
}

func resolve(wanted domain.Shards, recommended int) (domain.Shards, error) {
	shards := domain.Shards{
		Count: cmp.Or(wanted.Count, max(1, recommended)),
		IDs:   slices.Compact(slices.Sorted(slices.Values(wanted.IDs))),
	}
	if len(shards.IDs) == 0 {
		for id := range shards.Count {
			shards.IDs = append(shards.IDs, id)
		}
	}
	if last := slices.Max(shards.IDs); last >= shards.Count {
		return domain.Shards{}, fmt.Errorf(
			"SHARD_IDS names shard %d, but the last one is %d: set SHARD_COUNT, or change SHARD_IDS", last, shards.Count-1)
	}
	return shards, nil
}
