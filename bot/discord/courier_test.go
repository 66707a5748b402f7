package discord

import (
	"errors"
	"net/http"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	dt "parlor/bot/discordtest"
	"parlor/commands"
	"parlor/storage"
)

var (
	channel = storage.ChannelID(dt.ChannelID(1, 0))
	hello   = commands.Message{Content: "hello @everyone"}
)

func TestPostAndEdit(t *testing.T) {
	t.Parallel()
	d := newDiscord(t, dt.Options{})
	b := newBot(t, d, nil).dial()
	long := strings.Repeat("a nonce above 25 characters", 2)
	for _, nonce := range []string{long, long, long + "!", "", ""} {
		equal(t, "posting", errorOf(b.Post(t.Context(), channel, nonce, hello)), nil)
	}
	equal(t, "messages", len(d.Messages()), 4)
	first := d.Messages()[0]
	equal(t, "pings", len(first.Pings), 0)

	edit := func() error {
		return b.Edit(t.Context(), channel, storage.MessageID(first.ID), commands.Message{Content: "bye"})
	}
	equal(t, "editing", edit(), nil)
	equal(t, "the content", d.Latest(first).Content, "bye")
	d.Delete(first)
	equal(t, "a deleted message is undeliverable", errors.Is(edit(), commands.ErrUndeliverable), true)
}

func TestPostsThatMeetFaults(t *testing.T) {
	t.Parallel()
	cases := map[string]struct {
		fault         dt.Fault
		calls, posted int
		undeliverable bool
	}{
		"lost response":       {dt.Fault{Lost: true, Times: 2}, 3, 1, false},
		"rate limit":          {dt.Fault{Status: http.StatusTooManyRequests, RetryAfter: 200 * time.Millisecond}, 2, 1, false},
		"rate limit too long": {dt.Fault{Status: http.StatusTooManyRequests, RetryAfter: time.Hour}, 1, 0, false},
		"outage":              {dt.Fault{Status: http.StatusServiceUnavailable, Times: 100}, courierTries, 0, false},
		"our mistake":         {dt.Fault{Status: http.StatusBadRequest, Code: codeInvalidBody}, 1, 0, false},
		"forbidden":           {dt.Fault{Status: http.StatusForbidden, Code: 50013}, 1, 0, true},
		"channel gone":        {dt.Fault{Status: http.StatusNotFound, Code: 10003}, 1, 0, true},
		"thread archived":     {dt.Fault{Status: http.StatusBadRequest, Code: codeThreadArchived}, 1, 0, true},
	}
	together(t, cases, func(t *testing.T, name string) {
		c, d := cases[name], newDiscord(t, dt.Options{})
		c.fault.Call = dt.CallPost
		d.Inject(c.fault)
		err := errorOf(newBot(t, d, nil).dial().Post(t.Context(), channel, "", hello))
		calls := d.Calls(dt.CallPost)
		equal(t, "calls", len(calls), c.calls)
		equal(t, "posted", len(d.Messages()), c.posted)
		equal(t, "succeeded", err == nil, c.posted == 1)
		equal(t, "undeliverable", errors.Is(err, commands.ErrUndeliverable), c.undeliverable)
		if len(calls) > 1 && calls[1].At.Sub(calls[0].At) < c.fault.RetryAfter {
			t.Error("retry_after was not honoured")
		}
	})
}

func TestAGlobalLimitHoldsEveryCallButReplies(t *testing.T) {
	t.Parallel()
	d, b := running(t)
	b.awaitTiles()
	d.Inject(dt.Fault{Call: dt.CallPost, Status: http.StatusTooManyRequests, Global: true, RetryAfter: time.Hour})
	equal(t, "the post failed", errorOf(b.Post(t.Context(), channel, "", hello)) != nil, true)
	go errorOf(b.Post(t.Context(), channel, "", hello)) //nolint:errcheck // it waits until the test ends
	plays(t, d.Player(1))
	time.Sleep(100 * time.Millisecond)
	equal(t, "posts tried", len(d.Calls(dt.CallPost)), 1)
}

func TestABatchStaysUnderTheGlobalLimit(t *testing.T) {
	t.Parallel()
	const posts = 70
	d := newDiscord(t, dt.Options{GlobalLimit: posts - 1})
	b := newBot(t, d, nil).dial()
	var all sync.WaitGroup
	for range posts {
		all.Go(func() { equal(t, "posting", errorOf(b.Post(t.Context(), channel, "", hello)), nil) })
	}
	all.Wait()
	equal(t, "posted", len(d.Messages()), posts)
}

func TestPaceIsSharedByShardsAndLetsOtherCallsThrough(t *testing.T) {
	for _, c := range []struct{ own, all, firstSecond int }{{1, 1, 45}, {2, 4, 22}, {1, 8, 6}} {
		synctest.Test(t, func(t *testing.T) {
			const calls = 1000
			p, passed := newPace(), make(chan error, calls)
			p.share(c.own, c.all)
			var all sync.WaitGroup
			for range calls {
				all.Go(func() { passed <- p.wait(t.Context(), true) })
			}
			time.Sleep(time.Second + time.Millisecond)
			synctest.Wait()
			equal(t, "calls in the first second", len(passed), c.firstSecond)
			equal(t, "an unqueued call", p.wait(t.Context(), false), nil)
			synctest.Wait()
			equal(t, "queued calls that went before it", len(passed)-c.firstSecond, 1)
			all.Wait()
		})
	}
}

func errorOf[T any](_ T, err error) error { return err }
