// Package outage keeps track of when players could not move, so that nobody loses a game by it.
package outage

import (
	"sync"
	"time"

	"parlor/commands"
)

// margin is how long before a deadline an outage may have cost a player their move.
const margin = 5 * time.Minute

// Report is what is known about a deadline that has passed.
type Report struct {
	// Confirmed is whether every move made before the deadline has arrived and been answered.
	Confirmed bool
	// Outage is whether such a move may have been lost. If so, BackAt is when play went on.
	Outage bool
	BackAt time.Time
}

// Tracker combines the gateway's uptime with the outages that it is told of.
type Tracker struct {
	now     func() time.Time
	gateway func() commands.Uptime

	mu     sync.Mutex
	latest time.Time
}

// NewTracker returns a tracker by which the bot was down until start.
func NewTracker(start time.Time, now func() time.Time, gateway func() commands.Uptime) *Tracker {
	return &Tracker{now: now, gateway: gateway, latest: start}
}

// Note records that a move made just now may have been lost.
func (t *Tracker) Note() { t.NoteAt(t.now()) }

// NoteAt is Note for a caller that has just read the clock.
func (t *Tracker) NoteAt(now time.Time) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.latest = now
}

// ConfirmedUntil returns the time up to which every move has arrived and been answered.
func (t *Tracker) ConfirmedUntil(now time.Time) time.Time { return now.Add(-t.gateway().Until) }

// Report says whether players could move up to a deadline.
func (t *Tracker) Report(deadline time.Time) Report {
	now, gateway := t.now(), t.gateway()
	t.mu.Lock()
	defer t.mu.Unlock()
	backAt := now.Add(-min(gateway.Since, now.Sub(t.latest)))
	return Report{
		Confirmed: !now.Add(-gateway.Until).Before(deadline),
		Outage:    backAt.After(deadline.Add(-margin)),
		BackAt:    backAt,
	}
}
