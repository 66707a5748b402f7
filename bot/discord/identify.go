package discord

import (
	"context"
	"errors"
	"log/slog"
	"net/http"
	"strconv"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"

	"parlor/storage"
)

// spareIdentifies of the day's budget are never spent, since other processes spend it too and
// Discord resets the bot's token when it runs out.
const spareIdentifies = 20

// gatewayInfo is Discord's answer to GET /gateway/bot.
type gatewayInfo struct {
	URL    string
	Shards int
	Budget struct {
		Total, Remaining int
		ResetAfterMillis int64 `json:"reset_after"`
		Buckets          int   `json:"max_concurrency"`
	} `json:"session_start_limit"`
}

// rationing returns how long to wait before an identify, and whether one may then be made. The last
// fifth of the budget is spread over the time until it is renewed.
func (g gatewayInfo) rationing() (wait time.Duration, allowed bool) {
	untilReset := time.Duration(g.Budget.ResetAfterMillis) * time.Millisecond
	usable := g.Budget.Remaining - spareIdentifies
	switch {
	case g.Budget.Total == 0, g.Budget.Remaining > g.Budget.Total/5:
		return 0, true
	case usable > 0:
		return untilReset / time.Duration(usable), true
	}
	return untilReset, false
}

// gatewayCache shares one recent gatewayInfo between the shards. The budget in it is Discord's own
// count, so it also covers other processes and this one's past lives.
type gatewayCache struct {
	rest   *rest
	log    *slog.Logger
	timing timing

	// mu is held through waits, which all end with the context that the shards share.
	mu      sync.Mutex
	info    gatewayInfo
	fetched time.Time
}

// refresh asks Discord until it answers.
func (g *gatewayCache) refresh(ctx context.Context) error {
	for failures := 1; ; failures++ {
		var info gatewayInfo
		err := g.rest.once(ctx, call{name: "gateway", method: http.MethodGet, path: "/gateway/bot", into: &info})
		switch {
		case hasStatus(err, http.StatusUnauthorized):
			return ErrBadToken
		case ctx.Err() != nil:
			return ctx.Err()
		case err == nil && info.URL != "":
			g.info, g.fetched = info, time.Now()
			return nil
		case err == nil:
			err = errors.New("its answer names no gateway")
		}
		wait := max(retryAfter(err), g.timing.reconnect.after(failures))
		g.log.Warn("cannot reach Discord", "error", err, "retry_in", wait)
		if err := sleep(ctx, wait); err != nil {
			return err
		}
	}
}

// spend waits until the budget allows one more identify, and returns the gateway's address.
func (g *gatewayCache) spend(ctx context.Context) (address string, err error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	for allowed := false; !allowed; {
		if time.Since(g.fetched) >= g.timing.identifyGap {
			if err := g.refresh(ctx); err != nil {
				return "", err
			}
		}
		var wait time.Duration
		if wait, allowed = g.info.rationing(); !allowed {
			wait = max(wait, g.timing.identifyGap)
		}
		if wait > 0 {
			g.log.Warn("few of the day's connections to Discord are left, so the next one waits",
				"left", g.info.Budget.Remaining, "wait", wait)
		}
		if err := sleep(ctx, wait); err != nil {
			return "", err
		}
	}
	g.info.Budget.Remaining--
	return g.info.URL, nil
}

// bucket keeps the identifies of the shards that share it apart: within this process by a
// semaphore, and between processes by a lease.
type bucket struct {
	name   string
	store  *storage.Store
	log    *slog.Logger
	timing timing

	turn *semaphore.Weighted
	free time.Time
}

// enter waits for a shard's turn to identify. If it returns nil, leave must follow.
func (b *bucket) enter(ctx context.Context, shard int) error {
	if err := b.turn.Acquire(ctx, 1); err != nil {
		return err
	}
	for wait := time.Until(b.free); ; {
		if err := sleep(ctx, wait); err != nil {
			b.turn.Release(1)
			return err
		}
		// The identify may come as late as a silent hello allows. Most leases are cut short.
		wait = min(b.lease(ctx, shard, 2*b.timing.silence+b.timing.identifyGap), b.timing.identifyGap/10)
		if wait == 0 {
			return nil
		}
	}
}

func (b *bucket) leave(ctx context.Context, shard int, identified bool) {
	var gap time.Duration
	if identified {
		gap = b.timing.identifyGap
	}
	b.free = time.Now().Add(gap)
	b.lease(ctx, shard, gap)
	b.turn.Release(1)
}

// lease is held in the shard's name, so that a restarted shard does not wait for its past self.
// Without a database the shard goes ahead: at worst Discord turns it away and it tries again.
func (b *bucket) lease(ctx context.Context, shard int, length time.Duration) (wait time.Duration) {
	bounded, cancel := context.WithTimeout(ctx, b.timing.identifyGap/5)
	defer cancel()
	wait, err := b.store.Lease(bounded, b.name, strconv.Itoa(shard), length)
	if err != nil && ctx.Err() == nil {
		b.log.Warn("cannot agree with other processes on whose turn it is to connect", "shard", shard, "error", err)
	}
	return wait
}
