package clock

import "time"

var start = time.Now()

// Instant is a reading of both of the host's clocks. The monotonic one stops while the machine
// sleeps, and the wall clock may be set to anything.
type Instant struct{ Monotonic, Wall time.Duration }

// Now reads the host's clocks.
func Now() Instant {
	now := time.Now()
	return Instant{Monotonic: now.Sub(start), Wall: time.Duration(now.UnixNano())}
}

// AtLeastSince returns the least time that can have passed since an earlier instant.
func (i Instant) AtLeastSince(earlier Instant) time.Duration { return i.Monotonic - earlier.Monotonic }

// AtMostSince returns the most time that can have passed: it takes a step forward of the wall clock
// for a sleep.
func (i Instant) AtMostSince(earlier Instant) time.Duration {
	return max(i.AtLeastSince(earlier), i.Wall-earlier.Wall)
}
