package rest

import (
	"context"
	"net/http"
	"slices"
	"sync/atomic"
	"time"

	"golang.org/x/sync/semaphore"
	"golang.org/x/time/rate"

	"parlor/bot/discord/retry"
)

// All of a bot's processes together make at most callsPerSecond calls and a burst, which leaves
// room under Discord's global limit of 50.
const (
	callsPerSecond = 40
	callBurst      = 5
)

const (
	globalHeader = "X-RateLimit-Global"
	// longestWait is the most that a call waits for a rate limit before it gives up.
	longestWait = time.Minute
)

// Priority is a call's place under the global limit. However many calls of lower priorities are
// waiting, only one of them goes before it.
type Priority uint8

// The priorities, from the highest.
const (
	// High is for the few calls that set the bot up.
	High Priority = iota
	// Medium is for new messages, which players wait for.
	Medium
	// Low is for edits.
	Low
)

// globalLimiter spaces the calls that count towards the global limit.
type globalLimiter struct {
	limiter *rate.Limiter
	// heldUntil is when a global 429 runs out.
	heldUntil atomic.Pointer[time.Time]
	// queues[p] lets one call of a lower priority at a time join those of priority p.
	queues [Low]*semaphore.Weighted
}

func newGlobalLimiter() *globalLimiter {
	return &globalLimiter{
		limiter: rate.NewLimiter(callsPerSecond, callBurst),
		queues:  [Low]*semaphore.Weighted{semaphore.NewWeighted(1), semaphore.NewWeighted(1)},
	}
}

func (g *globalLimiter) share(own, all int) {
	g.limiter.SetLimit(rate.Limit(callsPerSecond * float64(own) / float64(all)))
	g.limiter.SetBurst(max(1, callBurst*own/all))
}

func (g *globalLimiter) hold(d time.Duration) { g.heldUntil.Store(new(time.Now().Add(d))) }

func (g *globalLimiter) wait(ctx context.Context, priority Priority) error {
	for _, queue := range slices.Backward(g.queues[:priority]) {
		if err := queue.Acquire(ctx, 1); err != nil {
			return err
		}
		defer queue.Release(1)
	}
	for {
		if err := g.limiter.Wait(ctx); err != nil {
			return err
		}
		until := g.heldUntil.Load()
		if until == nil || time.Until(*until) <= 0 {
			return nil
		}
		if err := waitOut(ctx, time.Until(*until)); err != nil {
			return err
		}
	}
}

// waitOut waits for a rate limit to end. If that is too far off, it fails as the call would.
func waitOut(ctx context.Context, wait time.Duration) error {
	if wait > 0 && !canWait(ctx, wait) {
		return &apiError{status: http.StatusTooManyRequests, detail: "an earlier call reached the rate limit", retryAfter: wait}
	}
	return retry.Sleep(ctx, wait)
}

func canWait(ctx context.Context, wait time.Duration) bool {
	deadline, bounded := ctx.Deadline()
	return wait <= longestWait && (!bounded || wait <= time.Until(deadline))
}
