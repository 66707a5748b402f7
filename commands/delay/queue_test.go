package delay

import (
	"context"
	"errors"
	"testing"
	"time"

	"parlor/commands"
	"parlor/engines/domain"
)

func TestHowOftenAJobIsTried(t *testing.T) {
	const rounds = 2 * mostFailures
	for name, c := range map[string]struct {
		result func() error
		want   int
	}{
		"done":          {func() error { return nil }, 1},
		"undeliverable": {func() error { return commands.ErrUndeliverable }, 1},
		"failing":       {func() error { return errors.New("502") }, mostFailures},
		"panicking":     {func() error { panic("a bug") }, mostFailures},
		"database down": {func() error { return domain.ErrUnavailable }, rounds},
	} {
		var q Queue[int]
		now, tries := time.Unix(0, 0), 0
		q.Put(1, now, func(context.Context, time.Time) error {
			tries++
			return c.result()
		})
		for range rounds {
			_ = q.RunDue(t.Context(), now) // it reports the job's failure
			now = now.Add(retryAfter)
		}
		if tries != c.want {
			t.Errorf("%s: %d tries, want %d", name, tries, c.want)
		}
	}
}

func TestARetryDoesNotReplaceANewerJob(t *testing.T) {
	var q Queue[int]
	now, newerRan := time.Unix(0, 0), false
	q.Put(1, now, func(context.Context, time.Time) error {
		q.Put(1, now, func(context.Context, time.Time) error {
			newerRan = true
			return nil
		})
		return errors.New("502")
	})
	if q.RunDue(t.Context(), now) == nil {
		t.Error("the failure was not reported")
	}
	if err := q.RunDue(t.Context(), now.Add(retryAfter)); err != nil || !newerRan {
		t.Errorf("the newer job ran: %t, with error %v", newerRan, err)
	}
}
