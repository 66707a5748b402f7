// Package retry spaces the tries of work that may fail.
package retry

import (
	"context"
	"math/rand/v2"
	"time"
)

// Backoff is a wait that doubles with each failure, up to a limit.
type Backoff struct{ First, Most time.Duration }

// After returns the wait that follows some failures in a row. It is up to a quarter short, at
// random, so that shards which fell together do not return together.
func (b Backoff) After(failures int) time.Duration {
	if failures <= 0 {
		return 0
	}
	wait := min(b.First<<min(failures-1, 20), b.Most)
	return wait - rand.N(wait/4+1)
}

// Do calls try until it succeeds, ctx ends, or again says no. After each failure, again is given
// the error and the backoff's wait, and returns the wait to use.
func (b Backoff) Do(ctx context.Context, try func() error, again func(err error, wait time.Duration) (time.Duration, bool)) error {
	for failures := 1; ; failures++ {
		err := try()
		if err == nil || ctx.Err() != nil {
			return err
		}
		wait, ok := again(err, b.After(failures))
		if !ok {
			return err
		}
		if err := Sleep(ctx, wait); err != nil {
			return err
		}
	}
}

// Sleep waits, unless ctx ends first.
func Sleep(ctx context.Context, d time.Duration) error {
	if d > 0 {
		select {
		case <-time.After(d):
		case <-ctx.Done():
		}
	}
	return ctx.Err()
}
