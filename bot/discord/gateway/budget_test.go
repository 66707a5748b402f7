package gateway

import (
	"testing"
	"time"
)

func TestACrashLoopNeverSpendsTheBudget(t *testing.T) {
	var g Info
	g.Budget.Total, g.Budget.Remaining = 1000, 1000
	var longest time.Duration
	for left := 24 * time.Hour; left > 0; left -= time.Second {
		g.Budget.ResetAfterMillis = left.Milliseconds()
		wait, allowed := g.rationing()
		left -= wait
		if allowed {
			g.Budget.Remaining--
		}
		longest = max(longest, wait)
	}
	equal(t, "identifies left after a day", g.Budget.Remaining, spareIdentifies)
	equal(t, "the longest wait", longest.Round(time.Minute), 8*time.Minute)
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}
