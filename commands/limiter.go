package commands

import (
	"sync"
	"time"

	"golang.org/x/time/rate"

	"parlor/engines/domain"
)

// A player may send burst requests at once, and keep up perSecond.
const (
	burst     = 60
	perSecond = 5
	refill    = burst / perSecond * time.Second
)

// limiter holds each player to their rate. It keeps two generations of buckets and drops the older
// whole: a bucket left alone for that long is full, just like a new one.
type limiter struct {
	mu            sync.Mutex
	recent, older map[domain.UserID]*rate.Limiter
	rotated       time.Time
}

func (l *limiter) allow(player domain.UserID, now time.Time) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	if now.Sub(l.rotated).Abs() > refill {
		l.recent, l.older, l.rotated = map[domain.UserID]*rate.Limiter{}, l.recent, now
	}
	bucket := l.recent[player]
	if bucket == nil {
		bucket = l.older[player]
	}
	if bucket == nil {
		bucket = rate.NewLimiter(perSecond, burst)
	}
	l.recent[player] = bucket
	return bucket.AllowN(now, 1)
}
