package e2e_test

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"parlor/bot/discordtest"
	"parlor/bot/e2e"
	"parlor/storage/storagetest"
)

// aRound is enough moves for games of every kind to begin and end.
const aRound = 100

func (w *world) launchShards(ids string, count int) *e2e.Process {
	w.t.Helper()
	return w.launch("SHARD_IDS="+ids, fmt.Sprint("SHARD_COUNT=", count))
}

func TestTwoProcessesStartTogetherAndOneIsKilledAndReplaced(t *testing.T) {
	t.Parallel()
	// With two buckets, each process shares both with the other.
	w := newWorld(t, storagetest.Postgres(t), discordtest.Options{Buckets: 2})
	first, _ := w.launchShards("0-1", 4), w.launchShards("2-3", 4)
	w.awaitShards(0, 1, 2, 3)
	w.awaitTiles()

	waiting := w.newGames(byButtons)
	load := w.startLoad()
	load.await(aRound)
	first.Kill()
	w.awaitShards(2, 3)
	for _, g := range waiting {
		if g.players[0].Server%4 >= 2 {
			check(t, finish([]*game{g}))
		}
	}
	w.launchShards("0-1", 4)
	w.awaitShards(0, 1, 2, 3)
	w.Abandon()
	load.await(aRound)
	load.finish()
	check(t, finish(waiting))
	w.awaitTiles()
}

func TestARollingDeployThatChangesTheShardCount(t *testing.T) {
	t.Parallel()
	w := newWorld(t, storagetest.Postgres(t), discordtest.Options{Buckets: 4, GlobalLimit: 100}).withTiles()
	w.overlapping = true
	old := w.launchShards("0-1", 2)
	w.awaitShards(0, 1)
	waiting := w.newGames(byButtons)
	load := w.startLoad()
	load.await(aRound)

	w.launchShards("0-1", 4)
	w.launchShards("2-3", 4)
	w.awaitShards(0, 0, 1, 1, 2, 3)
	load.await(3 * aRound)
	check(t, finish(w.newGames(byTyping)))
	check(t, old.Stop())
	w.awaitShards(0, 1, 2, 3)
	load.await(aRound)
	load.finish()
	check(t, finish(waiting))

	// Both processes hear each interaction. Discord takes the first answer, and refuses the other.
	for _, violation := range w.TakeViolations() {
		if !strings.Contains(violation, "already been acknowledged") {
			t.Error(violation)
		}
	}
}

// survivesRepeatedOutages plays through several outages, each of which must reach a player.
func (w *world) survivesRepeatedOutages(bot *e2e.Process, begin, end func()) {
	w.t.Helper()
	waiting := w.newGames(byButtons)
	load := w.startLoad()
	for range 3 {
		load.await(aRound)
		begin()
		discordtest.Await(w.t, "an apology", func() bool { return shows(w.Player(1).Command("stats"), apology) == nil })
		end()
	}
	load.await(aRound)
	load.finish()
	check(w.t, finish(waiting))
	check(w.t, bot.Stop())
}

func TestEveryConnectionToPostgreSQLIsCut(t *testing.T) {
	t.Parallel()
	w := newWorld(t, storagetest.Postgres(t), discordtest.Options{}).withTiles()
	line := storagetest.StartProxy(t, w.location, 0)
	w.survivesRepeatedOutages(w.start("DATABASE_URL="+line.Location), line.Cut, line.Restore)
}

// Other tests are using the shared server, so this one crashes a server of its own.
func TestPostgreSQLCrashesAndRestarts(t *testing.T) {
	t.Parallel()
	if os.Getenv("PARLOR_TEST_POSTGRES_CONTROL") == "" {
		t.Skip("PostgreSQL skipped: only under .ci/postgres can a test start a server")
	}
	server := exec.Command("../../.ci/postgres", "sh", "-ec",
		`echo "$PARLOR_TEST_POSTGRES"; while read -r order; do "$PARLOR_TEST_POSTGRES_CONTROL" "$order"; echo done; done`)
	server.Stderr = t.Output()
	orders, err := server.StdinPipe()
	check(t, err)
	out, err := server.StdoutPipe()
	check(t, err)
	check(t, server.Start())
	t.Cleanup(func() {
		orders.Close()
		check(t, server.Wait())
	})
	replies := bufio.NewScanner(out)
	reply := func() string {
		if !replies.Scan() {
			t.Fatal("the server's script has ended")
		}
		return replies.Text()
	}
	order := func(what string) func() {
		return func() {
			fmt.Fprintln(orders, what)
			reply()
		}
	}
	w := newWorld(t, reply(), discordtest.Options{}).withTiles()
	w.survivesRepeatedOutages(w.start(), order("crash"), order("start"))
}

func TestPlayBehindPgBouncer(t *testing.T) {
	t.Parallel()
	w := newWorld(t, storagetest.PgBouncer(t), discordtest.Options{}).withTiles()
	bot := w.start()
	load := w.startLoad()
	load.await(3 * aRound)
	check(t, program(t).Command(w.env(), "backup", filepath.Join(t.TempDir(), "backup.db")).Run())
	load.finish()
	if strings.Contains(bot.Logs(), "level=ERROR") {
		t.Error(bot.Logs())
	}
}

func TestPlayWithPostgreSQL150MillisecondsAway(t *testing.T) {
	t.Parallel()
	w := newWorld(t, storagetest.Postgres(t), discordtest.Options{}).withTiles()
	w.start("DATABASE_URL=" + storagetest.StartProxy(t, w.location, 150*time.Millisecond).Location)
	check(t, finish(w.newGames(byTyping)))
}
