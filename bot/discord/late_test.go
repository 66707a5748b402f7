package discord

import (
	"context"
	"sync/atomic"
	"testing"
	"time"

	dt "parlor/bot/discordtest"
	"parlor/commands"
)

func TestOnlyWhatDiscordStillWaitsForIsPlayed(t *testing.T) {
	t.Parallel()
	const moves, tooLong = 5, 3500 * time.Millisecond
	replayAfter := func(delay time.Duration) func(*dt.Discord) {
		return func(d *dt.Discord) {
			d.Inject(dt.Fault{Call: dt.Hello, Delay: delay})
			d.Drop()
		}
	}
	delays := map[string]struct {
		holdUp func(*dt.Discord)
		played int
	}{
		"long stall":   {func(d *dt.Discord) { d.Stall(tooLong) }, 0},
		"late replay":  {replayAfter(tooLong), 0},
		"short stall":  {func(d *dt.Discord) { d.Stall(300 * time.Millisecond) }, moves},
		"quick replay": {replayAfter(300 * time.Millisecond), moves},
	}
	clocks := map[string]time.Duration{"right": 0, "5 s ahead": -5 * time.Second, "minutes ahead": -7 * time.Minute, "minutes behind": 7 * time.Minute}
	together(t, clocks, func(t *testing.T, host string) {
		together(t, delays, func(t *testing.T, name string) {
			c, d := delays[name], newDiscord(t, dt.Options{ClockOffset: clocks[host]})
			var played atomic.Int64
			b := newBot(t, d, nil)
			b.router.Add(command(func(_ context.Context, r *commands.Request) error {
				played.Add(1)
				return r.Reply(commands.Say("played"))
			}))
			b.start().ready()
			before := time.Now()
			c.holdUp(d)
			for range moves {
				go d.Player(1).Command("try")
			}
			dt.Await(t, "every move's end", func() bool { return b.count("answered")+b.count("failed") == moves })
			equal(t, "played", int(played.Load()), c.played)
			equal(t, "replies", len(d.Calls(dt.CallReply)), c.played)
			equal(t, "counted as a loss", b.lostSince(before), c.played == 0)
			plays(t, d.Player(1))
		})
	})
}
