package gateway

import (
	"context"
	"math/rand/v2"
	"sync"
	"time"

	"parlor/bot/discord/clock"
	"parlor/bot/discord/retry"
)

// heartbeats sends a connection's heartbeats and pairs them with their acks.
type heartbeats struct {
	socket  *socket
	session *session

	mu sync.Mutex
	// unanswered holds when each was sent, the oldest first.
	unanswered []clock.Instant
}

// run beats until ctx ends, a write fails, or an ack is overdue. It sends none while one is
// unanswered, so that no ack can be taken for a later heartbeat's.
func (h *heartbeats) run(ctx context.Context, period, overdue time.Duration) error {
	for wait := rand.N(period); retry.Sleep(ctx, wait) == nil; wait = period {
		sent, waiting := h.oldest()
		if waiting && clock.Now().AtLeastSince(sent) > overdue {
			return errNoAck
		}
		if waiting {
			continue
		}
		if err := h.send(); err != nil {
			return err
		}
	}
	return ctx.Err()
}

func (h *heartbeats) send() error {
	h.mu.Lock()
	h.unanswered = append(h.unanswered, clock.Now())
	h.mu.Unlock()
	if sequence := h.session.sequence.Load(); sequence > 0 {
		return h.socket.write(opHeartbeat, sequence)
	}
	return h.socket.write(opHeartbeat, nil)
}

func (h *heartbeats) oldest() (sent clock.Instant, found bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if len(h.unanswered) == 0 {
		return clock.Instant{}, false
	}
	return h.unanswered[0], true
}

// acknowledge returns when the heartbeat that an ack answers was sent. Only the reader calls it.
func (h *heartbeats) acknowledge() (sent clock.Instant, found bool) {
	sent, found = h.oldest()
	if found {
		h.mu.Lock()
		defer h.mu.Unlock()
		h.unanswered = h.unanswered[1:]
	}
	return sent, found
}
