package discord

import (
	"fmt"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	dt "parlor/bot/discordtest"
	"parlor/commands/wordle/tiles"
	"parlor/engines/domain"
	"parlor/storage"
	"parlor/storage/storagetest"
)

func TestResolveShards(t *testing.T) {
	for want, wanted := range map[string]domain.Shards{
		"{3 [0 1 2]} <nil>": {},
		"{2 [0 1]} <nil>":   {Count: 2},
		"{3 [0 2]} <nil>":   {IDs: []int{2, 0, 2}},
		"{0 []} SHARD_IDS names shard 3, but the last one is 2: set SHARD_COUNT, or change SHARD_IDS": {IDs: []int{3}},
	} {
		equal(t, "shards", fmt.Sprint(resolve(wanted, 3)), want)
	}
}

func TestOneProcessRunsTheRecommendedShardsInOrder(t *testing.T) {
	t.Parallel()
	d := newDiscord(t, dt.Options{Shards: 6, Buckets: 2, Servers: 6})
	b := newBot(t, d, nil).start().ready()
	equal(t, "shards", fmt.Sprint(b.Shards()), "{6 [0 1 2 3 4 5]}")
	var order [2][]int
	for _, identify := range d.Identifies() {
		order[identify.Shard%2] = append(order[identify.Shard%2], identify.Shard)
		equal(t, "intents", identify.Intents, int(discordgo.IntentGuilds))
	}
	equal(t, "the order in each bucket", fmt.Sprint(order), "[[0 2 4] [1 3 5]]")
	for server := range 7 {
		plays(t, d.Player(1).In(server, 0))
	}

	d.Inject(dt.Fault{Call: dt.Hello, Lost: true})
	d.Drop()
	b.awaitCount("reconnected", 5)
	equal(t, "online with a shard away", b.Online(), false)
}

// The loopback Discord fails this test if two identifies come too close together.
func TestProcessesTakeTurnsToIdentify(t *testing.T) {
	t.Parallel()
	d := newDiscord(t, dt.Options{})
	first := newBot(t, d, nil)
	second := newBot(t, d, first.setup.Store)
	first.setup.Shards, second.setup.Shards = domain.Shards{Count: 4, IDs: []int{0, 1}}, domain.Shards{Count: 4, IDs: []int{2, 3}}
	first.start()
	second.start().ready()
	first.ready()
	plays(t, d.Player(1).In(3, 0))
	second.awaitCount("answered", 2)
	equal(t, "answered by the other process", first.count("answered"), 0)
}

func TestARestartedShardDoesNotWaitForItself(t *testing.T) {
	t.Parallel()
	d := newDiscord(t, dt.Options{})
	var store *storage.Store
	for range 2 {
		b := newBot(t, d, store)
		store, b.waits.gateway.IdentifyGap = b.setup.Store, 5*time.Minute
		b.start().ready().stop()
		equal(t, "Serve's result", b.result(), nil)
	}
	equal(t, "identifies", len(d.Identifies()), 2)
}

func TestAShardConnectsWithoutItsDatabase(t *testing.T) {
	t.Parallel()
	store, err := storage.Open(t.Context(), storagetest.SQLite(t))
	equal(t, "opening", err, nil)
	d := newDiscord(t, dt.Options{})
	b := newBot(t, d, store).dial()
	equal(t, "closing", store.Close(), nil)
	b.start().ready()
	equal(t, "the apology is private", answered(t, d.Player(1).Command("count"), dt.Posted).Private(), true)
}

func TestASpentBudgetIsWaitedOut(t *testing.T) {
	t.Parallel()
	d := newDiscord(t, dt.Options{})
	renewed := time.Now().Add(time.Second)
	d.SetBudget(1, time.Until(renewed))
	newBot(t, d, nil).start().ready()
	equal(t, "identified after the renewal", d.Identifies()[0].At.After(renewed), true)
}

func TestALeaseDatedByAWrongClockHoldsNothingUp(t *testing.T) {
	t.Parallel()
	b := newBot(t, newDiscord(t, dt.Options{}, tiles.All()[0]), nil)
	for _, name := range []string{"identify 0", "tiles"} {
		_, err := b.setup.Store.TakeLease(t.Context(), name, "another process", 3*365*24*time.Hour)
		equal(t, "leasing", err, nil)
	}
	b.start().ready().awaitTiles()
}
