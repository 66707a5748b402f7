package discord

import (
	"context"
	"log/slog"
	"time"

	"parlor/bot/discord/rest"
	"parlor/bot/discord/retry"
)

// mostRefusals is how often a job may be refused outright before it is dropped.
const mostRefusals = 3

// jobRunner retries background work.
type jobRunner struct {
	log     *slog.Logger
	backoff retry.Backoff
}

// run repeats a job, ever more slowly, until it is done, ctx ends or Discord keeps refusing.
func (j jobRunner) run(ctx context.Context, job string, try func() error) error {
	refusals := 0
	return j.backoff.Do(ctx, try, func(err error, wait time.Duration) (time.Duration, bool) {
		if rest.IsRefusal(err) {
			refusals++
		}
		if refusals == mostRefusals {
			j.log.Error("could not "+job+", and will not try again until a restart", "error", err)
			return 0, false
		}
		wait = max(wait, rest.RetryAfter(err))
		j.log.Warn("could not "+job+" yet", "error", err, "retry_in", wait)
		return wait, true
	})
}
