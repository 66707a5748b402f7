package gateway

import (
	"context"
	"sync"
	"time"

	"parlor/bot/discord/retry"
)

// spareIdentifies of the day's budget are never spent, since other processes spend it too and
// Discord resets the bot's token when it runs out.
const spareIdentifies = 20

// Info is Discord's answer to GET /gateway/bot.
type Info struct {
	URL    string
	Shards int
	Budget struct {
		Total, Remaining int
		ResetAfterMillis int64 `json:"reset_after"`
		Buckets          int   `json:"max_concurrency"`
	} `json:"session_start_limit"`
}

// rationing returns how long to wait before an identify, and whether one may then be made. The last
// fifth of the budget is spread over the time until it is renewed.
func (i Info) rationing() (wait time.Duration, allowed bool) {
	untilReset := time.Duration(i.Budget.ResetAfterMillis) * time.Millisecond
	usable := i.Budget.Remaining - spareIdentifies
	switch {
	case i.Budget.Total == 0, i.Budget.Remaining > i.Budget.Total/5:
		return 0, true
	case usable > 0:
		return untilReset / time.Duration(usable), true
	}
	return untilReset, false
}

// budget shares the day's identifies between the shards. The count is Discord's own, so it also
// covers other processes and earlier runs.
type budget struct {
	config *Config

	// mu is held through waits, which all end with the context that the shards share.
	mu      sync.Mutex
	info    Info
	fetched time.Time
}

// await waits until the budget allows one more identify, and returns the gateway's address.
func (b *budget) await(ctx context.Context) (url string, err error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	gap := b.config.Timing.IdentifyGap
	for {
		if time.Since(b.fetched) >= gap {
			info, err := b.config.FetchInfo(ctx)
			if err != nil {
				return "", err
			}
			b.info, b.fetched = info, time.Now()
		}
		wait, allowed := b.info.rationing()
		if !allowed {
			wait = max(wait, gap)
		}
		if wait > 0 {
			b.config.Log.Warn("few of the day's connections to Discord are left, so the next one waits",
				"left", b.info.Budget.Remaining, "wait", wait)
		}
		if err := retry.Sleep(ctx, wait); err != nil {
			return "", err
		}
		if allowed {
			b.info.Budget.Remaining--
			return b.info.URL, nil
		}
	}
}
