package discord

import (
	"time"

	"parlor/bot/discord/emoji"
	"parlor/bot/discord/gateway"
	"parlor/bot/discord/rest"
	"parlor/bot/discord/retry"
)

// The ages of an interaction, counted from when Discord made it.
const (
	// startBy is the latest that it is played, and finishBy the latest that its move may be stored.
	startBy  = 2250 * time.Millisecond
	finishBy = 2750 * time.Millisecond
	// replyBy is when Discord gives up on it.
	replyBy = 3 * time.Second
)

// timing holds the waits that tests shorten.
type timing struct {
	gateway gateway.Timing
	rest    rest.Timing
	emoji   emoji.Timing
	// drain bounds the wait for the interactions in flight at shutdown.
	drain time.Duration
	// job spaces the tries of background work.
	job retry.Backoff
	// tileCheck is how often the tiles are listed. Nothing else shows that one was deleted.
	tileCheck time.Duration
}

var realTiming = timing{
	gateway: gateway.Timing{
		Handshake: 30 * time.Second, Hello: 30 * time.Second, Ready: time.Minute,
		Heartbeat: 5 * time.Second, Silence: 15 * time.Second, Stall: startBy,
		IdentifyGap: 5 * time.Second, Stable: 30 * time.Second,
		Reconnect: retry.Backoff{First: 250 * time.Millisecond, Most: 30 * time.Second},
	},
	rest: rest.Timing{
		Call:       10 * time.Second,
		ReplyRetry: retry.Backoff{First: 50 * time.Millisecond, Most: 200 * time.Millisecond},
		CallRetry:  retry.Backoff{First: 500 * time.Millisecond, Most: 2 * time.Second},
	},
	emoji:     emoji.Timing{Lease: 30 * time.Second, Poll: 5 * time.Second},
	drain:     3200 * time.Millisecond,
	job:       retry.Backoff{First: time.Second, Most: 10 * time.Minute},
	tileCheck: 5 * time.Minute,
}
