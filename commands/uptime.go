package commands

import "time"

// Uptime is the latest stretch in which every request reached the bot. Both ends are ages, so that
// a wrong wall clock cannot move them.
type Uptime struct {
	// Since is how long ago a request may last have been lost.
	Since time.Duration
	// Until is how long ago it was last confirmed that every earlier request had arrived.
	Until time.Duration
}
