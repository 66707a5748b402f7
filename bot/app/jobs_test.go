package app

import (
	"context"
	"errors"
	"log/slog"
	"slices"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"parlor/storage"
)

func TestCardsAreLookedForWhileEarlierOnesAreStuckOrFail(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		a := New(Config{Store: new(storage.Store), Log: slog.New(slog.DiscardHandler), Now: time.Now})
		jobs := a.jobs()
		cards := jobs[slices.IndexFunc(jobs, func(c job) bool { return c.name == "updating cards" })]
		var runs atomic.Int64
		cards.do = func(ctx context.Context, _ time.Time) error {
			if runs.Add(1) == 1 {
				<-ctx.Done()
			}
			return errors.New("refused")
		}
		ctx, cancel := context.WithTimeout(t.Context(), 5500*time.Millisecond)
		defer cancel()
		a.keepRunning(ctx, cards)
		if runs.Load() != 5 {
			t.Errorf("%d runs in five seconds", runs.Load())
		}
	})
}
