package bench

import (
	"math/rand/v2"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"parlor/bot/discordtest"
)

const (
	// think is the mean pause before each click, so 500 games make 1,000 interactions a second.
	think             = 500 * time.Millisecond
	warmUp            = 3 * time.Second
	channelsPerServer = 10
)

// traffic is pairs of players who challenge, accept and play random tic-tac-toe, game after game.
type traffic struct {
	stopped atomic.Bool
	playing sync.WaitGroup

	mu     sync.Mutex
	times  []time.Duration
	failed int
}

// startTraffic returns once the games have warmed up.
func startTraffic(d *discordtest.Discord, games int) *traffic {
	t := &traffic{}
	for table := range games {
		server, channel := 1+table/channelsPerServer, table%channelsPerServer
		pair := [2]discordtest.Player{d.Player(2*table+1).In(server, channel), d.Player(2*table+2).In(server, channel)}
		t.playing.Go(func() {
			chance := rand.New(rand.NewPCG(uint64(table), 1))
			for going := true; going; {
				going = t.play(pair, chance)
			}
		})
	}
	time.Sleep(warmUp)
	t.mu.Lock()
	defer t.mu.Unlock()
	t.times = nil
	return t
}

// play plays one game, and reports whether to go on.
func (t *traffic) play(pair [2]discordtest.Player, chance *rand.Rand) bool {
	var board discordtest.Message
	step := func(act func() discordtest.Answer) bool {
		if time.Sleep(time.Duration((0.5 + chance.Float64()) * float64(think))); t.stopped.Load() {
			return false
		}
		a := act()
		t.mu.Lock()
		defer t.mu.Unlock()
		board = a.Message
		if a.Err != nil || board.Private() {
			t.failed++
			return false
		}
		t.times = append(t.times, a.Took)
		return true
	}
	going := step(func() discordtest.Answer { return pair[0].Command("ttt", discordtest.With{"opponent": pair[1]}) }) &&
		step(func() discordtest.Answer { return pair[1].Click(board, "Accept") })
	for turn, square := range chance.Perm(9) {
		if !going || !strings.Contains(board.Content, "your turn") {
			break
		}
		going = step(func() discordtest.Answer { return pair[turn%2].ClickID(board, board.Controls()[square].ID) })
	}
	return going
}

// stop ends the games, reports their times, and returns how many interactions were timed.
func (t *traffic) stop(b *testing.B) int {
	t.stopped.Store(true)
	t.playing.Wait()
	report(b, t.times, map[string]float64{"median-ms": 0.5, "p99-ms": 0.99, "max-ms": 1})
	b.ReportMetric(float64(t.failed), "failed")
	return len(t.times)
}
