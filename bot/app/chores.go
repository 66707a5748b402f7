package app

import (
	"context"
	"errors"
	"sync"
	"time"

	"parlor/commands"
	"parlor/storage"
)

const (
	// stall is a gap between ticks that means the machine was asleep, and so the bot was down.
	stall = 30 * time.Second
	// afterFailure keeps a lasting fault from filling the log.
	afterFailure = 10 * time.Second
)

// chore is background work that finds for itself what is due.
type chore struct {
	name  string
	every time.Duration
	// wake, if set, brings the next run forward.
	wake <-chan struct{}
	do   func(context.Context) error
}

func (a *App) chores(online func() bool) []chore {
	store, now := a.config.Store, a.config.Now
	return []chore{
		{name: "expiring games", every: time.Second, do: func(ctx context.Context) error {
			if !online() {
				a.hall.Interrupted(now())
			}
			err := a.hall.Sweep(ctx, now())
			if errors.Is(err, storage.ErrUnavailable) {
				a.hall.Interrupted(now())
			}
			return err
		}},
		{name: "redrawing boards", every: time.Second, do: func(ctx context.Context) error { return a.hall.Redraw(ctx, now()) }},
		{name: "making daily posts", every: 5 * time.Second, do: func(ctx context.Context) error {
			// While Discord is out of reach, a post would only use up its tries.
			if !online() {
				return nil
			}
			return a.poster.PostDue(ctx)
		}},
		{name: "tidying", every: time.Minute, do: func(ctx context.Context) error {
			a.hall.Evict(now())
			return errors.Join(store.DropExpiredClaims(ctx, now()), store.DropLeftServers(ctx, a.config.Shards, now()))
		}},
		{name: "deleting data", every: 5 * time.Second, wake: store.PurgeQueued(), do: store.Purge},
	}
}

// Tick does all the background work that is due, once, and returns when it is done.
func (a *App) Tick(ctx context.Context) (err error) {
	for _, c := range a.chores(func() bool { return true }) {
		err = errors.Join(err, c.do(ctx))
	}
	return err
}

// Run does the background work until ctx ends.
// Each chore has a goroutine of its own, so that a long one delays no other.
func (a *App) Run(ctx context.Context) {
	var running sync.WaitGroup
	for _, c := range a.chores(a.config.Gateway.Online) {
		running.Go(func() { a.repeat(ctx, c) })
	}
	running.Wait()
}

func (a *App) repeat(ctx context.Context, c chore) {
	for pause := c.every; ; {
		// Only the wall clock runs on while the machine sleeps.
		asleepFrom := time.Now().Round(0)
		select {
		case <-ctx.Done():
			return
		case <-c.wake:
		case <-time.After(pause):
		}
		if time.Since(asleepFrom) > pause+stall {
			a.hall.Interrupted(a.config.Now())
		}
		pause = c.every
		if err := commands.Guard(func() error { return c.do(ctx) }); err != nil && ctx.Err() == nil {
			a.config.Log.Error("background work failed", "work", c.name, "error", err)
			pause = max(pause, afterFailure)
		}
	}
}
