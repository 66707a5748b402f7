package rest

import (
	"context"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/sync/semaphore"
)

// routeLimiter keeps calls within the limits that discordgo reads from each route's responses.
// It does the waiting itself, because discordgo sleeps through deadlines and never forgets a route.
type routeLimiter struct {
	mu     sync.Mutex
	routes map[string]*route
}

type route struct {
	limiter *discordgo.RateLimiter
	turn    *semaphore.Weighted
	// users is guarded by the routeLimiter's mutex.
	users int
}

// use runs call once the route allows another. Calls on one route go one at a time.
func (l *routeLimiter) use(ctx context.Context, key string, call func(*discordgo.Bucket) error) error {
	r := l.acquire(key)
	if err := r.turn.Acquire(ctx, 1); err != nil {
		l.release(key, r)
		return err
	}
	defer r.turn.Release(1)
	bucket := r.limiter.GetBucket(key)
	// A route is remembered for as long as it is used up.
	defer func() { time.AfterFunc(r.limiter.GetWaitTime(bucket, 1), func() { l.release(key, r) }) }()
	if err := waitOut(ctx, r.limiter.GetWaitTime(bucket, 1)); err != nil {
		return err
	}
	return call(bucket)
}

func (l *routeLimiter) acquire(key string) *route {
	l.mu.Lock()
	defer l.mu.Unlock()
	r := l.routes[key]
	if r == nil {
		r = &route{limiter: discordgo.NewRatelimiter(), turn: semaphore.NewWeighted(1)}
		l.routes[key] = r
	}
	r.users++
	return r
}

func (l *routeLimiter) release(key string, r *route) {
	l.mu.Lock()
	defer l.mu.Unlock()
	r.users--
	if r.users == 0 {
		delete(l.routes, key)
	}
}
