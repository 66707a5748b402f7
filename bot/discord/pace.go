package discord

import (
	"context"
	"sync/atomic"
	"time"

	"golang.org/x/sync/semaphore"
	"golang.org/x/time/rate"
)

// All of a bot's processes together make at most callsPerSecond calls and a burst, which leaves
// room under Discord's global limit of 50.
const (
	callsPerSecond = 40
	callBurst      = 5
)

// pace spaces the calls that count towards the global limit.
type pace struct {
	limiter *rate.Limiter
	// heldUntil is when a global 429 runs out.
	heldUntil atomic.Pointer[time.Time]
	// queue is where a Courier's calls wait, so that only one is ever ahead of any other call.
	queue *semaphore.Weighted
}

func newPace() *pace {
	return &pace{limiter: rate.NewLimiter(callsPerSecond, callBurst), queue: semaphore.NewWeighted(1)}
}

// share keeps this process to its shards' part of the limit.
func (p *pace) share(own, all int) {
	p.limiter.SetLimit(rate.Limit(callsPerSecond * float64(own) / float64(all)))
	p.limiter.SetBurst(max(1, callBurst*own/all))
}

func (p *pace) hold(d time.Duration) { p.heldUntil.Store(new(time.Now().Add(d))) }

func (p *pace) wait(ctx context.Context, queued bool) error {
	if queued {
		if err := p.queue.Acquire(ctx, 1); err != nil {
			return err
		}
		defer p.queue.Release(1)
	}
	for {
		if err := p.limiter.Wait(ctx); err != nil {
			return err
		}
		until := p.heldUntil.Load()
		if until == nil || time.Until(*until) <= 0 {
			return nil
		}
		if err := sleep(ctx, time.Until(*until)); err != nil {
			return err
		}
	}
}
