package discord

import (
	"context"
	"errors"
	"net/http"
	"strings"
	"testing"
	"time"

	dt "parlor/bot/discordtest"
	"parlor/commands"
)

// deferred returns /try, which defers and then runs the handler.
func deferred(handler commands.Handler) commands.Command {
	return command(func(ctx context.Context, r *commands.Request) error { return r.Defer(ctx, handler) })
}

// sendFiles returns a handler that sends a file of each size.
func sendFiles(sizes ...int) commands.Handler {
	return func(_ context.Context, r *commands.Request) error {
		for _, size := range sizes {
			file := &commands.File{Name: "a.gz", ContentType: "application/gzip", Data: make([]byte, size)}
			if err := r.Reply(commands.Reply{Message: commands.Message{File: file}}); err != nil {
				return err
			}
		}
		return nil
	}
}

// behindSlowLine returns a bot that uploads at that speed, over HTTP/2 as it does to Discord.
func behindSlowLine(t *testing.T, bitsPerSecond int, handler commands.Handler) (*dt.Discord, *testBot) {
	d := newDiscord(t, dt.Options{Upload: bitsPerSecond, TLS: true})
	b := newBot(t, d, nil)
	d.Trust(b.network)
	b.waits.rest.Call = 2 * time.Second
	b.router.Add(deferred(handler))
	return d, b.start().ready()
}

func TestFilesArriveOverASlowLine(t *testing.T) {
	t.Parallel()
	const large = 2 << 20 // it takes over three seconds
	d, b := behindSlowLine(t, 5e6, sendFiles(large, 10))
	placeholder := answered(t, d.Player(1).Command("try"), dt.Deferred)
	b.awaitCount(string(commands.Answered), 1)

	messages := d.Messages()
	equal(t, "messages", len(messages), 2)
	equal(t, "the first", messages[0].ID, placeholder.ID)
	for i, size := range []int{large, 10} {
		equal(t, "who sees it", messages[i].VisibleTo, d.Player(1).ID())
		equal(t, "its size", len(messages[i].Files[0].Data), size)
	}
}

func TestAnUploadHoldsUpNeitherRepliesNorAShutdown(t *testing.T) {
	t.Parallel()
	d, b := behindSlowLine(t, 1e6, sendFiles(9<<20))
	placeholder := answered(t, d.Player(1).Command("try"), dt.Deferred)
	for range 5 {
		time.Sleep(50 * time.Millisecond)
		plays(t, d.Player(2))
	}
	equal(t, "the placeholder", d.Latest(placeholder).Content, dt.Thinking)

	b.stop()
	equal(t, "serving", b.result(), nil)
	equal(t, "the player was told", strings.HasPrefix(d.Latest(placeholder).Content, "Sorry"), true)
}

func TestDeferredWorkOutlastsTheThreeSeconds(t *testing.T) {
	t.Parallel()
	d, b := running(t, deferred(func(ctx context.Context, r *commands.Request) error {
		deadline, _ := ctx.Deadline()
		return r.Reply(commands.Say(time.Until(deadline).Round(time.Minute).String()))
	}))
	placeholder := answered(t, d.Player(1).Command("try"), dt.Deferred)
	b.awaitCount(string(commands.Answered), 1)
	equal(t, "the time left", d.Latest(placeholder).Content, "14m0s")
}

func TestAFailureAfterADeferralIsTold(t *testing.T) {
	t.Parallel()
	cases := map[string]struct {
		handler  commands.Handler
		refused  string
		messages int
	}{
		"the work":       {func(context.Context, *commands.Request) error { return errors.New("broken") }, "no call", 1},
		"the first file": {sendFiles(1, 1), dt.CallCompletion, 1},
		"a later file":   {sendFiles(1, 1), dt.CallFollowUp, 2},
	}
	together(t, cases, func(t *testing.T, name string) {
		c := cases[name]
		d, b := running(t, deferred(c.handler))
		d.Inject(dt.Fault{Call: c.refused, Status: http.StatusRequestEntityTooLarge})
		answered(t, d.Player(1).Command("try"), dt.Deferred)
		b.awaitCount(string(commands.Failed), 1)
		messages := d.Messages()
		equal(t, "messages", len(messages), c.messages)
		last := messages[len(messages)-1]
		equal(t, "a private apology", last.Private() && strings.HasPrefix(last.Content, "Sorry"), true)
	})
}
