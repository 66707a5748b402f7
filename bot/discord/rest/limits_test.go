package rest

import (
	"context"
	"errors"
	"net/http"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/bwmarrin/discordgo"
)

func TestTheGlobalLimitIsSharedByShardsAndLetsOtherCallsThrough(t *testing.T) {
	for _, c := range []struct{ own, all, firstSecond int }{{1, 1, 45}, {2, 4, 22}, {1, 8, 6}} {
		synctest.Test(t, func(t *testing.T) {
			const calls = 1000
			p, passed := newGlobalLimiter(), make(chan error, calls)
			p.share(c.own, c.all)
			var all sync.WaitGroup
			for range calls {
				all.Go(func() { passed <- p.wait(t.Context(), Low) })
			}
			time.Sleep(time.Second + time.Millisecond)
			synctest.Wait()
			equal(t, "calls in the first second", len(passed), c.firstSecond)
			for _, higher := range []Priority{High, Medium} {
				before := len(passed)
				equal(t, "a call of higher priority", p.wait(t.Context(), higher), nil)
				synctest.Wait()
				equal(t, "calls that went before it", len(passed)-before, 1)
			}
			all.Wait()
		})
	}
}

func TestARouteIsRememberedOnlyWhileItIsUsedUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		limiter := routeLimiter{routes: map[string]*route{}}
		useUp := func(bucket *discordgo.Bucket) error {
			bucket.Lock()
			return bucket.Release(http.Header{"X-Ratelimit-Remaining": {"0"}, "X-Ratelimit-Reset-After": {"5"}})
		}
		began := time.Now()
		equal(t, "two calls", errors.Join(limiter.use(t.Context(), "a", useUp), limiter.use(t.Context(), "a", useUp)), nil)
		equal(t, "their wait", time.Since(began), 5*time.Second)

		hurried, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		equal(t, "a call that cannot wait", RetryAfter(limiter.use(hurried, "a", useUp)), 5*time.Second)
		time.Sleep(5 * time.Second)
		synctest.Wait()
		equal(t, "routes remembered", len(limiter.routes), 0)
	})
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}
