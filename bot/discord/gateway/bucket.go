package gateway

import (
	"context"
	"strconv"
	"time"

	"golang.org/x/sync/semaphore"

	"parlor/bot/discord/retry"
)

// bucket keeps the identifies of the shards that share it apart: within this process by a
// semaphore, and between processes by a lease.
type bucket struct {
	config *Config
	name   string

	turn *semaphore.Weighted
	free time.Time
}

// enter waits for a shard's turn to identify. If it returns nil, leave must follow.
func (b *bucket) enter(ctx context.Context, shard int) error {
	if err := b.turn.Acquire(ctx, 1); err != nil {
		return err
	}
	timing := b.config.Timing
	for wait := time.Until(b.free); ; {
		if err := retry.Sleep(ctx, wait); err != nil {
			b.turn.Release(1)
			return err
		}
		// Most leases are cut short. One that a crash leaves behind holds up other processes, so it
		// does not cover the slowest handshake: at worst Discord turns a shard away and it tries again.
		wait = min(b.lease(ctx, shard, timing.Silence), timing.IdentifyGap/10)
		if wait == 0 {
			return nil
		}
	}
}

func (b *bucket) leave(ctx context.Context, shard int, identified bool) {
	var gap time.Duration
	if identified {
		gap = b.config.Timing.IdentifyGap
	}
	b.free = time.Now().Add(gap)
	b.lease(ctx, shard, gap)
	b.turn.Release(1)
}

// lease is held in the shard's name, so that a restarted shard does not wait for its earlier run.
// Without a database the shard goes ahead.
func (b *bucket) lease(ctx context.Context, shard int, length time.Duration) (wait time.Duration) {
	bounded, cancel := context.WithTimeout(ctx, time.Second)
	defer cancel()
	wait, err := b.config.Lease(bounded, b.name, strconv.Itoa(shard), length)
	if err != nil && ctx.Err() == nil {
		b.config.Log.Warn("cannot agree with other processes on whose turn it is to connect", "shard", shard, "error", err)
	}
	return wait
}
