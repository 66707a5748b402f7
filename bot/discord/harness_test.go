package discord

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"parlor/bot/discord/emoji"
	"parlor/bot/discord/rest"
	"parlor/bot/discord/retry"
	"parlor/bot/discordtest"
	"parlor/commands"
	"parlor/commands/wordle/tiles"
	"parlor/storage"
	"parlor/storage/storagetest"
)

const testGap = 200 * time.Millisecond

// quick shortens every wait that a busy machine cannot be mistaken for.
func quick() timing {
	t := realTiming
	t.gateway.IdentifyGap = testGap
	t.gateway.Reconnect = retry.Backoff{First: 10 * time.Millisecond, Most: time.Second}
	t.rest.CallRetry = retry.Backoff{First: 5 * time.Millisecond, Most: 20 * time.Millisecond}
	t.job = retry.Backoff{First: 10 * time.Millisecond, Most: 100 * time.Millisecond}
	t.emoji = emoji.Timing{Lease: 4 * time.Second, Poll: 100 * time.Millisecond}
	return t
}

// newDiscord starts a Discord that already has the tiles.
func newDiscord(t testing.TB, o discordtest.Options, missingTiles ...tiles.Tile) *discordtest.Discord {
	o.IdentifyGap = testGap
	d := discordtest.Start(t, o)
	for _, tile := range tiles.All() {
		d.AddEmojis(tile.Name())
	}
	for _, tile := range missingTiles {
		d.DeleteEmoji(tile.Name())
	}
	return d
}

// recorder is a bot's log and its Observer.
type recorder struct {
	mu     sync.Mutex
	log    bytes.Buffer
	counts map[string]int
}

func (w *recorder) Write(p []byte) (int, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.log.Write(p)
}

func (w *recorder) logged(text string) int {
	w.mu.Lock()
	defer w.mu.Unlock()
	return strings.Count(w.log.String(), text)
}

func (w *recorder) add(event string, n int) int {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.counts[event] += n
	return w.counts[event]
}

func (w *recorder) count(event string) int { return w.add(event, 0) }

func (w *recorder) Replied(_ commands.RequestType, o commands.Status, _ time.Duration) {
	w.add(string(o), 1)
}
func (w *recorder) CallFailed(call string) { w.add(call+" failed", 1) }
func (w *recorder) Reconnected()           { w.add("reconnected", 1) }

// testBot is a Client with a router of test commands. Its fields may be changed before start.
type testBot struct {
	*Client
	*recorder
	t       testing.TB
	discord *discordtest.Discord
	setup   Config
	waits   timing
	network *http.Transport
	router  *commands.Router
	// stop ends Serve, and result waits for what it returned.
	stop   context.CancelFunc
	result func() error
}

func newBot(t testing.TB, d *discordtest.Discord, store *storage.Store) *testBot {
	if store == nil {
		store = storagetest.Open(t, storagetest.Location(t))
	}
	w := &recorder{counts: map[string]int{}}
	log := slog.New(slog.NewTextHandler(w, &slog.HandlerOptions{Level: slog.LevelDebug}))
	t.Cleanup(func() {
		if w.logged(discordtest.Token)+w.logged(discordtest.TokenPrefix) > 0 {
			t.Error("the log holds a token")
		}
		if t.Failed() {
			t.Log(w.log.String())
		}
	})
	b := &testBot{
		recorder: w, t: t, discord: d, waits: quick(), network: rest.NewTransport(),
		setup:  Config{Token: discordtest.Token, APIURL: d.URL(), Version: "test", Store: store, Tiles: new(tiles.Set), Log: log, Observer: w},
		router: &commands.Router{Store: store, Log: log, Now: time.Now},
	}
	b.router.Add(counter())
	return b
}

// running returns a bot that is connected to a new Discord.
func running(t testing.TB, extra ...commands.Command) (*discordtest.Discord, *testBot) {
	b := newBot(t, newDiscord(t, discordtest.Options{}), nil)
	b.router.Add(extra...)
	return b.discord, b.start().ready()
}

func (b *testBot) dial() *testBot {
	b.t.Helper()
	var err error
	b.Client, err = dial(b.t.Context(), b.setup, b.waits, b.network)
	if err != nil {
		b.t.Fatal(err)
	}
	return b
}

func (b *testBot) start() *testBot {
	b.t.Helper()
	if b.Client == nil {
		b.dial()
	}
	ctx, stop := context.WithCancel(b.t.Context())
	done := make(chan error, 1)
	go func() { done <- b.Serve(ctx, b.router) }()
	b.stop, b.result = stop, sync.OnceValue(func() error { return <-done })
	b.t.Cleanup(func() { _ = b.result() })
	return b
}

func (b *testBot) ready() *testBot {
	b.t.Helper()
	discordtest.Await(b.t, "the bot to be online with its commands", func() bool { return b.Online() && len(b.discord.Commands()) > 0 })
	return b
}

func (b *testBot) awaitCount(event string, n int) {
	b.t.Helper()
	discordtest.Await(b.t, fmt.Sprint(n, " × ", event), func() bool { return b.count(event) >= n })
}

func (b *testBot) awaitLog(text string) {
	b.t.Helper()
	discordtest.Await(b.t, "the log to say "+text, func() bool { return b.logged(text) > 0 })
}

func (b *testBot) awaitTiles() {
	b.t.Helper()
	discordtest.Await(b.t, "the tiles", func() bool { return b.setup.Tiles.Markup() != nil })
}

// counter is a game the size of tic-tac-toe: /count posts a board, and its buttons add one.
func counter() commands.Command {
	board := func(mode commands.Mode, n int64) commands.Reply {
		rows := make([]commands.Row, 3, 4)
		for i := range 9 {
			id := commands.ID("count", "add", commands.Number(n), commands.Number(i), "1y2p0ij32e8e7")
			rows[i/3] = append(rows[i/3], commands.Button(cmp.Or(strings.Repeat("-", i), "Add"), id))
		}
		return commands.Reply{Mode: mode, Message: commands.Message{
			Content: fmt.Sprint(n), Rows: append(rows, commands.Row{commands.Button("Give up", "count:quit")}),
			Embed: &discordgo.MessageEmbed{Title: "Counting", Description: "⬜⬜⬜\n⬜⬜⬜\n⬜⬜⬜"},
		}}
	}
	return commands.Command{
		Name: "count", Description: about,
		Run: func(_ context.Context, r *commands.Request) error { return r.Reply(board(commands.Public, 0)) },
		Actions: map[string]commands.Handler{"add": func(_ context.Context, r *commands.Request) error {
			n, err := r.Args.Number(0)
			return cmp.Or(err, r.Reply(board(commands.Update, n+1)))
		}},
	}
}

// command returns /try, whose every part is the handler.
func command(handler commands.Handler, options ...*commands.OptionSpec) commands.Command {
	return commands.Command{Name: "try", Description: about, Options: options, Run: handler, Actions: map[string]commands.Handler{"it": handler}}
}

func answered(t testing.TB, a discordtest.Answer, kind discordtest.Kind) discordtest.Message {
	t.Helper()
	if a.Err != nil || a.Kind != kind {
		t.Fatalf("answer of kind %d (%v), want %d: %s", a.Kind, a.Err, kind, a.Message.Text())
	}
	return a.Message
}

// plays checks that a command and a click are answered.
func plays(t testing.TB, p discordtest.Player) {
	t.Helper()
	board := answered(t, p.Command("count"), discordtest.Posted)
	equal(t, "the count", answered(t, p.Click(board, "Add"), discordtest.Updated).Content, "1")
}

func equal[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

// together runs a subtest for each case, all at the same time.
func together[C any](t *testing.T, cases map[string]C, run func(t *testing.T, name string)) {
	var all sync.WaitGroup
	for name := range cases {
		all.Go(func() { t.Run(name, func(t *testing.T) { run(t, name) }) })
	}
	all.Wait()
}

// lostSince reports whether Uptime says that an interaction may have been lost after a moment.
func (b *testBot) lostSince(moment time.Time) bool {
	elapsed := time.Since(moment)
	return b.Uptime().Since < elapsed
}
