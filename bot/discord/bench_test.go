package discord

import (
	"runtime"
	"sync"
	"sync/atomic"
	"testing"

	dt "parlor/bot/discordtest"
)

// BenchmarkClicks plays clicks through the gateway, 32 players at a time. Time and allocations
// include the loopback Discord's. heap-MB is the live heap at the end, and heap-growth-MB what it
// gained after the first 20,000: with -benchtime 1000000x they show that memory is flat.
func BenchmarkClicks(b *testing.B) {
	const players, warmUp = 32, 20_000
	d := newDiscord(b, dt.Options{Light: true})
	bot := newBot(b, d, nil)
	bot.router.Unlimited = true
	bot.start().ready()
	play := func(clicks int) (heapMB float64) {
		var played atomic.Int64
		var all sync.WaitGroup
		for n := range players {
			all.Go(func() {
				player := d.Player(n + 1)
				for answer := player.Command("count"); played.Add(1) <= int64(clicks); {
					answer = player.Click(answer.Message, "Add")
					if answer.Err != nil {
						b.Error(answer.Err)
						return
					}
				}
			})
		}
		all.Wait()
		runtime.GC()
		var memory runtime.MemStats
		runtime.ReadMemStats(&memory)
		return float64(memory.HeapAlloc) / 1e6
	}
	before := play(warmUp)
	b.ReportAllocs()
	b.ResetTimer()
	after := play(b.N)
	b.ReportMetric(after, "heap-MB")
	b.ReportMetric(after-before, "heap-growth-MB")
}
