package e2e_test

import (
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"parlor/bot/discordtest"
	"parlor/bot/e2e"
	"parlor/commands/wordle/tiles"
)

// build compiles the program for the first test that asks.
var build func() (e2e.Program, error)

func TestMain(m *testing.M) {
	folder, err := os.MkdirTemp("", "parlor-e2e")
	// The parallel tests mostly wait, so more of them run at once than there are cores.
	if err := errors.Join(err, flag.Set("test.parallel", "6")); err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(folder)
	build = sync.OnceValues(func() (e2e.Program, error) {
		listSources()
		return e2e.Build(folder)
	})
	m.Run()
}

// listSources has go test, which caches by what a test reads, run these again when the program changes.
func listSources() {
	_, _ = os.Stat("../../main.go")
	_, _ = os.Stat("../../go.mod")
	for _, folder := range []string{"bot", "commands", "engines", "storage"} {
		_ = filepath.WalkDir(filepath.Join("../..", folder), func(string, fs.DirEntry, error) error { return nil })
	}
}

func program(t *testing.T) e2e.Program {
	t.Helper()
	if runtime.GOOS == "windows" {
		t.Skip("these tests need Unix signals")
	}
	built, err := build()
	check(t, err)
	return built
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// world is a Discord and a database, which outlive the bots that run on them.
type world struct {
	*discordtest.Discord
	t        *testing.T
	location string
	// dealt counts the games, and seen the moves whose board a player saw.
	dealt, seen atomic.Int64
	// overlapping is set where two processes may take the same click.
	overlapping bool
	bots        []*e2e.Process
}

func newWorld(t *testing.T, location string, options discordtest.Options) *world {
	w := &world{Discord: discordtest.Start(t, options), t: t, location: location}
	t.Cleanup(func() {
		if t.Failed() {
			for _, bot := range w.bots[max(0, len(w.bots)-3):] {
				logs := bot.Logs()
				t.Logf("process %d logged:\n%s", bot.PID(), logs[max(0, len(logs)-3000):])
			}
		}
	})
	return w
}

// withTiles saves the bot from drawing and uploading them.
func (w *world) withTiles() *world {
	for _, tile := range tiles.All() {
		w.AddEmojis(tile.Name())
	}
	return w
}

func (w *world) env(settings ...string) []string {
	return slices.Concat(w.Env(), []string{"DATABASE_URL=" + w.location}, settings)
}

func (w *world) launch(settings ...string) *e2e.Process {
	w.t.Helper()
	bot := program(w.t).Start(w.t, w.env(settings...)...)
	w.bots = append(w.bots, bot)
	return bot
}

// start launches the only bot, and waits until it can be played.
func (w *world) start(settings ...string) *e2e.Process {
	w.t.Helper()
	w.awaitShards()
	bot := w.launch(settings...)
	w.AwaitReady(w.t)
	return bot
}

// awaitShards waits until just these are connected.
func (w *world) awaitShards(shards ...int) {
	w.t.Helper()
	discordtest.Await(w.t, fmt.Sprint("shards ", shards), func() bool { return slices.Equal(w.Connected(), shards) })
}

func (w *world) awaitLog(bot *e2e.Process, text string) {
	w.t.Helper()
	discordtest.Await(w.t, "the log to say "+text, func() bool { return strings.Contains(bot.Logs(), text) })
}

// shows returns an error unless the answer has every one of the texts.
func shows(a discordtest.Answer, texts ...string) error {
	if a.Err != nil {
		return a.Err
	}
	for _, text := range texts {
		if !strings.Contains(a.Message.Text()+labels(a.Message), text) {
			return fmt.Errorf("%q is not in:\n%s", text, a.Message.Text())
		}
	}
	return nil
}

// labels returns a message's buttons as "[1][X][3]".
func labels(m discordtest.Message) (all string) {
	for _, c := range m.Controls() {
		all += "[" + c.Label + "]"
	}
	return all
}

// together makes n calls at once.
func together(n int, do func(i int) error) error {
	errs := make([]error, n)
	var running sync.WaitGroup
	for i := range n {
		running.Go(func() { errs[i] = do(i) })
	}
	running.Wait()
	return errors.Join(errs...)
}
