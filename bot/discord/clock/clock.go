// Package clock tells how old an interaction is. Its id says when Discord made it, and the Date
// headers of Discord's responses say what time it is there, so the host's time of day plays no part.
package clock

import (
	"sync"
	"time"
)

const (
	// precision is that of a Date header.
	precision = time.Second
	// promptly is the longest that a healthy gateway goes without confirming that it is up to date.
	promptly = 6 * time.Second
)

// Arrival is what is known of when an interaction was made.
type Arrival struct {
	// Made is the time in its id.
	Made time.Time
	// Confirmed is when the gateway was last known to be up to date, before it was Received.
	Confirmed, Received Instant
}

// Clock follows Discord's clock. The zero Clock is ready, and is safe for concurrent use.
type Clock struct {
	mu sync.Mutex
	// Discord's Unix time is the monotonic time plus something between low and high.
	low, high time.Duration
	// observed is when Discord last responded.
	observed Instant
	// skew is how far ids run ahead of Date headers. It is 0 unless a proxy writes its own dates.
	skew time.Duration
	// agreed is set once an interaction has arrived when the clock expected it.
	agreed bool
}

// Observe takes the Date of a response, or the zero time if it had none.
func (c *Clock) Observe(date time.Time, sent, received Instant) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.observed = received
	if date.IsZero() {
		return
	}
	unix := time.Duration(date.UnixNano())
	low, high := unix-received.Monotonic, unix+precision-sent.Monotonic
	apart := max(low-c.high, c.low-high)
	if apart <= 0 {
		c.low, c.high = max(c.low, low), min(c.high, high)
		return
	}
	// One of the clocks has drifted or jumped, so only the newest response counts.
	c.low, c.high = low, high
	c.agreed = c.agreed && apart < precision
}

// Doubts reports whether a new response is needed before Age can be trusted: the machine may have
// slept, or the interaction seems not to be new and the clock may have drifted.
func (c *Clock) Doubts(a Arrival, now Instant) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	awake := now.AtLeastSince(c.observed)
	slept := now.AtMostSince(c.observed)-awake > precision
	delay := c.delay(a)
	return slept || delay < -precision || delay > precision && awake > precision
}

// Age returns how long ago an interaction was made, to about half a second.
func (c *Clock) Age(a Arrival, now Instant) time.Duration {
	c.mu.Lock()
	defer c.mu.Unlock()
	delay, longest := c.delay(a), now.AtMostSince(a.Confirmed)
	// No interaction comes from the future, and on a healthy gateway none is older than the last
	// confirmation. Where one seems to be, the dates are wrong, unless they have proved right before.
	switch {
	case delay.Abs() <= precision:
		c.agreed = true
	case delay < 0, !c.agreed && longest <= promptly && delay > longest+precision:
		c.skew -= delay
		c.agreed, delay = false, 0
	}
	return max(0, delay) + now.AtLeastSince(a.Received)
}

// Delay returns how long an interaction seems to have taken to arrive, without Age's checks.
func (c *Clock) Delay(a Arrival) time.Duration {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.delay(a)
}

// delay keeps its estimate near low, since a slow response leaves high far too high.
func (c *Clock) delay(a Arrival) time.Duration {
	offset := c.low + min(c.high-c.low, precision)/2 + c.skew
	return a.Received.Monotonic + offset - time.Duration(a.Made.UnixNano())
}
