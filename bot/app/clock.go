package app

import (
	"sync"
	"time"
)

const (
	// leastJump is how far the wall clock must part from the monotonic one to count as a jump.
	leastJump = 5 * time.Second
	// settling is how long background work waits after a jump, in case the clock jumps back.
	settling = time.Minute
)

// clock reads the time and notices when it jumps: the machine has slept, or its clock was set.
type clock struct {
	read    func() time.Time
	elapsed func(now time.Time) time.Duration
	onJump  func(now time.Time)

	mu sync.Mutex
	// origin is the wall time at which elapsed was 0, by the latest reading.
	origin time.Time
	// settled is when, by elapsed, the clock can be trusted again.
	settled time.Duration
}

func newClock(c Config) *clock {
	start, elapsed := c.Now(), c.Elapsed
	if elapsed == nil {
		elapsed = func(now time.Time) time.Duration { return now.Sub(start) }
	}
	return &clock{read: c.Now, elapsed: elapsed, origin: start.Round(0).Add(-elapsed(start))}
}

func (c *clock) now() time.Time {
	now, _ := c.check()
	return now
}

// check returns the time, and whether the clock has run steadily of late.
func (c *clock) check() (now time.Time, steady bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	now = c.read()
	elapsed := c.elapsed(now)
	origin := now.Round(0).Add(-elapsed)
	if origin.Sub(c.origin).Abs() > leastJump {
		c.settled = elapsed + settling
		c.onJump(now)
	}
	c.origin = origin
	return now, c.settled == 0 || elapsed >= c.settled
}
