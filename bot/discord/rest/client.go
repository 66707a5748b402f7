// Package rest makes Discord's HTTP calls within its rate limits. Those that carry the bot's token
// go through discordgo. No error from here holds a token.
package rest

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"time"

	"github.com/bwmarrin/discordgo"

	"parlor/bot/discord/clock"
	"parlor/bot/discord/retry"
)

// Tries is how often a reply, a post or an edit is tried.
const Tries = 4

// Timing holds the waits of calls.
type Timing struct {
	// Call bounds one try of a call other than a reply.
	Call time.Duration
	// ReplyRetry and CallRetry space the tries of a reply, and of any other call.
	ReplyRetry, CallRetry retry.Backoff
}

// Config is what a Client needs. Every field is required.
type Config struct {
	Token, Version string
	// URL is the origin of every call.
	URL       *url.URL
	Transport http.RoundTripper
	// Clock is told the date of every response.
	Clock *clock.Clock
	// Failed follows every try that fails, with the call's name.
	Failed func(call string)
	Timing Timing
}

// Client is safe for concurrent use.
type Client struct {
	config  Config
	session *discordgo.Session
	global  *globalLimiter
	routes  routeLimiter
	// anonymous is the header of every call without the bot's token. It is never changed.
	anonymous http.Header
}

// New returns a Client that has the whole of the global limit.
func New(config Config) *Client {
	session, _ := discordgo.New("Bot " + config.Token) // it never fails
	session.UserAgent = fmt.Sprintf("DiscordBot (https://github.com/bwmarrin/discordgo, %s) Parlor", config.Version)
	c := &Client{
		config: config, session: session, global: newGlobalLimiter(), routes: routeLimiter{routes: map[string]*route{}},
		anonymous: http.Header{"User-Agent": {session.UserAgent}, "Content-Type": {jsonType}},
	}
	session.Client = &http.Client{Transport: redirect{c}}
	return c
}

// Share keeps this process to its shards' part of the global limit.
func (c *Client) Share(own, all int) { c.global.share(own, all) }

// Call is a call made with the bot's token.
type Call struct {
	// Name stands for the call in logs and metrics.
	Name string
	// URL is one of discordgo's endpoints.
	Method, URL string
	// Route is what Discord limits the call by, where that is less than its URL.
	Route string
	Body  Body
	// Into, if set, takes the response.
	Into     any
	Priority Priority
}

// Do makes a call that is safe to repeat, and tries again while that may help.
func (c *Client) Do(ctx context.Context, call Call) error {
	return repeat(ctx, c.config.Timing.CallRetry, func() error { return c.Once(ctx, call) })
}

// Once waits for a call's turn and tries it once.
func (c *Client) Once(ctx context.Context, call Call) error {
	err := c.routes.use(ctx, call.Method+" "+cmp.Or(call.Route, call.URL), func(bucket *discordgo.Bucket) error {
		if err := c.global.wait(ctx, call.Priority); err != nil {
			return err
		}
		return c.count(call.Name, c.request(ctx, call, bucket))
	})
	if err != nil {
		return fmt.Errorf("%s: %w", call.Name, err)
	}
	return nil
}

func (c *Client) request(ctx context.Context, call Call, bucket *discordgo.Bucket) error {
	ctx, cancel := context.WithTimeout(ctx, c.config.Timing.Call)
	defer cancel()
	bucket.Lock()
	response, err := c.session.RequestWithLockedBucket(
		call.Method, call.URL, call.Body.contentType, call.Body.data, bucket, 0, discordgo.WithContext(ctx))
	// The wrapper names discord.com, wherever the call went.
	if wrapper, ok := errors.AsType[*url.Error](err); ok {
		err = wrapper.Err
	}
	if refused, ok := errors.AsType[*apiError](err); ok {
		c.noteLimits(refused, bucket)
	}
	if err != nil || call.Into == nil {
		return err
	}
	return json.Unmarshal(response, call.Into)
}

// noteLimits reads the limits in a response that discordgo was not shown. It would time a global
// limit by the wall clock, so it is not told of one.
func (c *Client) noteLimits(refused *apiError, bucket *discordgo.Bucket) {
	if refused.global {
		c.global.hold(refused.retryAfter)
		return
	}
	bucket.Lock()
	_ = bucket.Release(refused.header) // a header that is no number sets no limit
}

func (c *Client) count(name string, err error) error {
	if err != nil && !errors.Is(err, context.Canceled) {
		c.config.Failed(name)
	}
	return err
}

func repeat(ctx context.Context, backoff retry.Backoff, try func() error) error {
	tries := 0
	return backoff.Do(ctx, try, func(err error, wait time.Duration) (time.Duration, bool) {
		tries++
		wait = cmp.Or(RetryAfter(err), wait)
		return wait, tries < Tries && !IsRefusal(err) && canWait(ctx, wait)
	})
}
