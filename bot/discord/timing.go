package discord

import (
	"context"
	"math/rand/v2"
	"time"
)

// timing holds every wait, so that tests can shorten them.
type timing struct {
	// answer is how long Discord waits for the reply to an interaction.
	answer time.Duration
	// drain bounds the wait for the interactions in flight at shutdown.
	drain time.Duration
	// call bounds one try of any other REST call.
	call time.Duration
	// replyRetry and callRetry space the tries of a reply, and of a Courier's call.
	replyRetry, callRetry backoff

	// silence is how long the gateway may say nothing while it owes a hello, a ready or an ack.
	silence time.Duration
	// identifyGap is what Discord wants between two identifies of one bucket.
	identifyGap time.Duration
	// stable is how long a connection must last for its loss not to count as a repeat.
	stable    time.Duration
	reconnect backoff

	// chore spaces the tries of background work.
	chore backoff
	// tileLease is how long an uploader's turn lasts. It is well above call.
	tileLease time.Duration
	// tilePoll is how often a process looks whether another has finished uploading.
	tilePoll time.Duration
	// tileRest is how long boards keep to squares after Discord has refused a tile in one.
	tileRest time.Duration
}

var realTiming = timing{
	answer:     3 * time.Second,
	drain:      3200 * time.Millisecond,
	call:       10 * time.Second,
	replyRetry: backoff{50 * time.Millisecond, 200 * time.Millisecond},
	callRetry:  backoff{500 * time.Millisecond, 2 * time.Second},

	silence:     4 * time.Second,
	identifyGap: 5 * time.Second,
	stable:      30 * time.Second,
	reconnect:   backoff{250 * time.Millisecond, 30 * time.Second},

	chore:     backoff{time.Second, 10 * time.Minute},
	tileLease: 30 * time.Second,
	tilePoll:  5 * time.Second,
	tileRest:  10 * time.Minute,
}

// backoff is a wait that doubles with each failure, up to a limit.
type backoff struct{ first, most time.Duration }

// after returns the wait that follows some failures in a row. It is up to a quarter short, at
// random, so that shards which fell together do not return together.
func (b backoff) after(failures int) time.Duration {
	if failures <= 0 {
		return 0
	}
	wait := min(b.first<<min(failures-1, 20), b.most)
	return wait - rand.N(wait/4+1)
}

// sleep waits, unless ctx ends first.
func sleep(ctx context.Context, d time.Duration) error {
	if d > 0 {
		select {
		case <-time.After(d):
		case <-ctx.Done():
		}
	}
	return ctx.Err()
}

// signal wakes the reader of a channel with room for one, and never waits.
func signal(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}
