package domain

import "time"

// A member is pinged by no challenge that follows mostUnaccepted from the same challenger within pingWindow.
const (
	mostUnaccepted = 2
	pingWindow     = time.Hour
)

// Challenge is one member's challenge to another, whatever the game and the channel.
type Challenge struct {
	Server   ServerID
	From, To UserID
	Made     time.Time
}

// Expires is when the challenge stops counting as unaccepted.
func (c Challenge) Expires() time.Time { return c.Made.Add(pingWindow) }

// Pinged returns whom the challenge pings, given Saved.Unaccepted. A nil Challenge pings nobody.
func (c *Challenge) Pinged(unaccepted int) []UserID {
	if c == nil || unaccepted > mostUnaccepted {
		return nil
	}
	return []UserID{c.To}
}
