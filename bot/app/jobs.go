package app

import (
	"context"
	"errors"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"parlor/commands"
	"parlor/engines/domain"
)

// afterFailure keeps a lasting fault from filling the log.
const afterFailure = 10 * time.Second

// job is background work that finds for itself what is due.
type job struct {
	name  string
	every time.Duration
	// wake, if set, brings the next run forward.
	wake <-chan struct{}
	// needsDiscord holds the job back while the gateway is down.
	needsDiscord bool
	// overlaps starts each run on time, even if earlier ones are still going or have failed.
	overlaps bool
	do       func(ctx context.Context, now time.Time) error
}

func (a *App) jobs() []job {
	store := a.config.Store
	return []job{
		{name: "expiring games", every: time.Second, needsDiscord: true, do: a.sweeper.Expire},
		{name: "reminding players", every: time.Second, needsDiscord: true, do: a.sweeper.Remind},
		{name: "redrawing boards", every: time.Second, needsDiscord: true, do: a.env.Redraws.RunDue},
		{name: "shrinking older boards", every: time.Second, needsDiscord: true, do: a.env.Shrinks.RunDue},
		{name: "storing the newest boards", every: time.Second, do: a.env.NewMessages.RunDue},
		{name: "updating cards", every: time.Second, needsDiscord: true, overlaps: true, do: a.cards.UpdateDue},
		{name: "making daily posts", every: 5 * time.Second, needsDiscord: true, do: a.poster.PostDue},
		{name: "tidying", every: time.Minute, do: func(ctx context.Context, now time.Time) error {
			a.sweeper.Evict(now)
			return errors.Join(store.DeleteExpiredCards(ctx, now), store.DeleteExpiredKeys(ctx, now), store.DeleteLeftServers(ctx, a.config.Shards, now))
		}},
		{name: "renaming players", every: 5 * time.Second, do: func(ctx context.Context, _ time.Time) error { return store.FinishRenames(ctx) }},
		{name: "deleting data", every: 5 * time.Second, wake: store.PurgeQueued(), do: func(ctx context.Context, _ time.Time) error {
			return store.Purge(ctx)
		}},
	}
}

// Tick does all the background work that is due, once, and returns when it is done.
func (a *App) Tick(ctx context.Context) (err error) {
	for _, c := range a.jobs() {
		err = errors.Join(err, a.runOnce(ctx, c))
	}
	return err
}

// Run does the background work until ctx ends. Each job has a goroutine of its own, so that a
// long one delays no other.
func (a *App) Run(ctx context.Context) {
	var running sync.WaitGroup
	for _, c := range a.jobs() {
		running.Go(func() { a.keepRunning(ctx, c) })
	}
	running.Wait()
}

func (a *App) keepRunning(ctx context.Context, c job) {
	if c.overlaps {
		a.overlap(ctx, c)
	} else {
		a.repeat(ctx, c)
	}
}

func (a *App) repeat(ctx context.Context, c job) {
	for pause := c.every; ; {
		select {
		case <-ctx.Done():
			return
		case <-c.wake:
		case <-time.After(pause):
		}
		pause = c.every
		if err := a.runOnce(ctx, c); err != nil && ctx.Err() == nil {
			a.logFailure(c, err)
			pause = max(pause, afterFailure)
		}
	}
}

func (a *App) overlap(ctx context.Context, c job) {
	var runs sync.WaitGroup
	defer runs.Wait()
	sampler := rate.Sometimes{Interval: afterFailure}
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(c.every):
		}
		runs.Go(func() {
			if err := a.runOnce(ctx, c); err != nil && ctx.Err() == nil {
				sampler.Do(func() { a.logFailure(c, err) })
			}
		})
	}
}

func (a *App) logFailure(c job, err error) {
	a.config.Log.Error("background work failed", "work", c.name, "error", err)
}

func (a *App) runOnce(ctx context.Context, c job) error {
	now, steady := a.clock.check()
	if !steady || c.needsDiscord && !a.online() {
		return nil
	}
	err := commands.Recover(func() error { return c.do(ctx, now) })
	if errors.Is(err, domain.ErrUnavailable) {
		a.env.Outages.Note()
	}
	return err
}
