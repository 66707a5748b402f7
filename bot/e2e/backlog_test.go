package e2e_test

import (
	"context"
	"errors"
	"flag"
	"log/slog"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"parlor/bot/app"
	"parlor/bot/discord"
	"parlor/bot/discordtest"
	"parlor/commands"
	"parlor/commands/wordle/tiles"
	"parlor/engines/domain"
	"parlor/storage"
	"parlor/storage/storagetest"
)

var fullSize = flag.Bool("full", false, "expire 10,000 games and make 2,000 daily posts, which takes over five minutes")

// Discord's global limit is checked by discordtest, which fails the test on a call too many.
func TestABacklogStaysUnderTheGlobalLimitWhilePlayGoesOn(t *testing.T) {
	t.Parallel()
	games, posts := 240, 60
	if *fullSize {
		games, posts = 10_000, 2_000
	}
	w := newWorld(t, storagetest.Location(t), discordtest.Options{Servers: posts}).withTiles()
	var clock atomic.Int64
	clock.Store(time.Date(2027, time.February, 9, 12, 0, 0, 0, time.UTC).Unix())
	store, now := storagetest.Open(t, w.location), func() time.Time { return time.Unix(clock.Load(), 0) }
	w.serveInProcess(store, now)

	var setUp errgroup.Group
	setUp.SetLimit(16)
	for i := range games {
		setUp.Go(func() error {
			p := w.Player(1+i).In(1+i%posts, 0)
			if i < posts {
				server := domain.ServerID(discordtest.ServerID(p.Server))
				// Today cards would add calls, as many as are made before the clock moves.
				noCard := store.ChangeServer(t.Context(), server, domain.ServerChange{TodayCard: new(false)}, now())
				daily := p.Command("wordle", with{"guess": "aahed"}).Message
				posting := domain.ServerChange{PostChannel: new(domain.ChannelID(p.ChannelID()))}
				if err := errors.Join(
					noCard,
					shows(p.Click(p.Click(daily, "Give up").Message, "Yes, give up"), "The word was"),
					store.ChangeServer(t.Context(), server, posting, now()),
				); err != nil {
					return err
				}
			}
			return shows(p.Command("ttt"), "looking for an opponent")
		})
	}
	check(t, setUp.Wait())

	clock.Add(int64(24 * time.Hour / time.Second))
	began, played, slowest := time.Now(), 0, time.Duration(0)
	for made := 0; made < games+posts; played++ {
		g := w.newGame(byButtons[played%len(byButtons)])
		check(t, g.playUntil(0))
		slowest = max(slowest, g.players[0].Command("help").Took)
		target := min(made+20, games+posts)
		discordtest.Await(t, "the next edits and posts", func() bool {
			time.Sleep(50 * time.Millisecond) // listing the calls holds Discord up
			made = len(w.Calls(discordtest.CallEdit)) + len(w.Calls(discordtest.CallPost))
			return made >= target
		})
	}
	discordtest.Await(t, "each board and each post once", func() bool {
		return w.showing("has lapsed") == games && w.showing("(English) was") == posts
	})
	calls := slices.Concat(w.Calls(discordtest.CallEdit), w.Calls(discordtest.CallPost))
	if len(calls) != games+posts {
		t.Errorf("%d calls for %d boards and %d posts", len(calls), games, posts)
	}
	t.Logf("%d calls in %v, at most %d in a second; %d games played meanwhile, and /help took at most %v",
		len(calls), time.Since(began), busiestSecond(calls), played, slowest)
}

func (w *world) showing(text string) (count int) {
	for _, m := range w.Messages() {
		if shows(answer{Message: m}, text) == nil {
			count++
		}
	}
	return count
}

func busiestSecond(calls []discordtest.Call) (most int) {
	slices.SortFunc(calls, func(a, b discordtest.Call) int { return a.At.Compare(b.At) })
	first := 0
	for last, call := range calls {
		for call.At.Sub(calls[first].At) >= time.Second {
			first++
		}
		most = max(most, last-first+1)
	}
	return most
}

// serveInProcess wires the bot as the program does, but to a clock that the test can move.
func (w *world) serveInProcess(store *storage.Store, now func() time.Time) {
	w.t.Helper()
	tileSet := new(tiles.Set)
	log := slog.New(slog.NewTextHandler(w.t.Output(), &slog.HandlerOptions{Level: slog.LevelWarn}))
	ctx, stop := context.WithCancel(w.t.Context())
	var running sync.WaitGroup
	w.t.Cleanup(func() {
		stop()
		running.Wait()
	})
	client, err := discord.Dial(ctx, discord.Config{
		Token: discordtest.Token, APIURL: w.URL(), Version: "test", Store: store, Tiles: tileSet, Log: log, Observer: unobserved{},
	})
	check(w.t, err)
	parlor := app.New(app.Config{Store: store, Log: log, Now: now, Tiles: tileSet, Sender: client, Gateway: client, Shards: client.Shards()})
	running.Go(func() { parlor.Run(ctx) })
	running.Go(func() {
		if err := client.Serve(ctx, parlor.Router); err != nil {
			w.t.Error(err)
		}
	})
	w.AwaitReady(w.t)
}

type unobserved struct{}

func (unobserved) Replied(commands.RequestType, commands.Status, time.Duration) {}
func (unobserved) CallFailed(string)                                            {}
func (unobserved) Reconnected()                                                 {}
