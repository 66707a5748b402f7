package table

import (
	"sync"
	"time"

	"parlor/commands"
)

// lastMinutes is how long before a deadline an outage may have cost a player their move.
const lastMinutes = 5 * time.Minute

// Expiry is what is known when a game's deadline has passed.
type Expiry struct {
	// Confirmed is whether every move made before the deadline has arrived and been answered.
	Confirmed bool
	// Outage is whether such a move may have been lost. If so, BackAt is when play went on.
	Outage bool
	BackAt time.Time
}

// Outages knows when players could not move.
type Outages struct {
	now     func() time.Time
	gateway func() commands.Uptime

	mu sync.Mutex
	// latest is the last outage that was not the gateway's.
	latest time.Time
}

// NewOutages returns a record in which the bot was down until start.
func NewOutages(start time.Time, now func() time.Time, gateway func() commands.Uptime) *Outages {
	return &Outages{now: now, gateway: gateway, latest: start}
}

// Note records that a move made just now may have been lost.
func (o *Outages) Note() { o.NoteAt(o.now()) }

// NoteAt is Note for a caller that has just read the clock.
func (o *Outages) NoteAt(now time.Time) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.latest = now
}

// Confirmed returns the time up to which every move has arrived and been answered.
func (o *Outages) Confirmed(now time.Time) time.Time { return now.Add(-o.gateway().Until) }

func (o *Outages) expiry(deadline time.Time) Expiry {
	now, gateway := o.now(), o.gateway()
	o.mu.Lock()
	defer o.mu.Unlock()
	backAt := now.Add(-min(gateway.Since, now.Sub(o.latest)))
	return Expiry{
		Confirmed: !now.Add(-gateway.Until).Before(deadline),
		Outage:    backAt.After(deadline.Add(-lastMinutes)),
		BackAt:    backAt,
	}
}
