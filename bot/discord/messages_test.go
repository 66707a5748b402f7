package discord

import (
	"context"
	"errors"
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"

	"parlor/bot/discord/rest"
	dt "parlor/bot/discordtest"
	"parlor/commands"
	"parlor/engines/domain"
)

var (
	channel = domain.ChannelID(dt.ChannelID(1, 0))
	hello   = commands.Message{Content: "hello @everyone"}
)

func (b *testBot) post() error {
	_, err := b.Post(b.t.Context(), channel, "", hello)
	return err
}

func TestPostAndEdit(t *testing.T) {
	t.Parallel()
	d := newDiscord(t, dt.Options{})
	b := newBot(t, d, nil).dial()
	long := strings.Repeat("a nonce above 25 characters", 2)
	for _, nonce := range []string{long, long, long + "!", "", ""} {
		id, err := b.Post(t.Context(), channel, nonce, hello)
		equal(t, "posting", err, nil)
		equal(t, "the id", int64(id), d.Messages()[len(d.Messages())-1].ID)
	}
	equal(t, "messages", len(d.Messages()), 4)
	first := d.Messages()[0]
	equal(t, "pings", len(first.Pings), 0)

	edit := func() error {
		return b.Edit(t.Context(), channel, domain.MessageID(first.ID), commands.Message{Content: "bye"})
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
		"outage":              {dt.Fault{Status: http.StatusServiceUnavailable, Times: 100}, rest.Tries, 0, false},
		"our mistake":         {dt.Fault{Status: http.StatusBadRequest, Code: 50035}, 1, 0, false},
		"forbidden":           {dt.Fault{Status: http.StatusForbidden, Code: 50013}, 1, 0, true},
		"channel gone":        {dt.Fault{Status: http.StatusNotFound, Code: 10003}, 1, 0, true},
		"thread archived":     {dt.Fault{Status: http.StatusBadRequest, Code: 50083}, 1, 0, true},
	}
	together(t, cases, func(t *testing.T, name string) {
		c, d := cases[name], newDiscord(t, dt.Options{})
		c.fault.Call = dt.CallPost
		d.Inject(c.fault)
		err := newBot(t, d, nil).dial().post()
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
	equal(t, "the post failed", b.post() != nil, true)
	equal(t, "an edit failed", b.Edit(t.Context(), channel+1, 1, hello) != nil, true)
	plays(t, d.Player(1))
	equal(t, "calls tried", len(d.Calls(dt.CallPost))+len(d.Calls(dt.CallEdit)), 1)
}

func TestARouteThatIsUsedUpIsWaitedFor(t *testing.T) {
	t.Parallel()
	const wait = 300 * time.Millisecond
	d := newDiscord(t, dt.Options{})
	b := newBot(t, d, nil).dial()
	d.Inject(dt.Fault{Call: dt.CallPost, Exhausted: wait})
	d.Inject(dt.Fault{Call: dt.CallPost, Exhausted: time.Hour})
	equal(t, "posting twice", errors.Join(b.post(), b.post()), nil)
	calls := d.Calls(dt.CallPost)
	equal(t, "the second waited", calls[1].At.Sub(calls[0].At) >= wait-time.Millisecond, true)

	equal(t, "a third is told to wait", rest.RetryAfter(b.post()).Round(time.Minute), time.Hour)
	_, err := b.Post(t.Context(), channel+1, "", hello)
	equal(t, "posting elsewhere", err, nil)
	equal(t, "calls", len(d.Calls(dt.CallPost)), 3)
}

func TestAPostDoesNotWaitBehindEdits(t *testing.T) {
	t.Parallel()
	const edits = 1000
	d := newDiscord(t, dt.Options{})
	b := newBot(t, d, nil).dial()
	d.Inject(dt.Fault{Call: dt.CallEdit, Exhausted: 30 * time.Second})
	_ = b.Edit(t.Context(), channel, 1, hello) // it uses up the channel's route
	ctx, cancel := context.WithCancel(t.Context())
	var all sync.WaitGroup
	defer all.Wait()
	defer cancel()
	for i := range domain.ChannelID(edits) {
		all.Go(func() { _ = b.Edit(ctx, channel+i, 1, hello) })
	}
	dt.Await(t, "the edits to queue", func() bool { return len(d.Calls(dt.CallEdit)) > 10 })

	equal(t, "posting", b.post(), nil)
	equal(t, "most edits are still waiting", len(d.Calls(dt.CallEdit)) < edits/4, true)
}

func TestABatchStaysUnderTheGlobalLimit(t *testing.T) {
	t.Parallel()
	const posts = 70
	d := newDiscord(t, dt.Options{GlobalLimit: posts - 1})
	b := newBot(t, d, nil).dial()
	var all sync.WaitGroup
	for range posts {
		all.Go(func() { equal(t, "posting", b.post(), nil) })
	}
	all.Wait()
	equal(t, "posted", len(d.Messages()), posts)
}
