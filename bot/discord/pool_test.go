package discord

import (
	"runtime"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"parlor/commands"
	"parlor/engines/domain"
)

func from(player int) *interaction {
	return &interaction{Request: commands.Request{Member: commands.Member{ID: domain.UserID(player)}}}
}

func TestAFloodQueuesBehindItselfAlone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const flooder = 1
		var flood, others atomic.Int64
		release := make(chan struct{})
		c := newWorkerPool(func(in *interaction) {
			if in.Member.ID != flooder {
				others.Add(1)
				return
			}
			flood.Add(1)
			<-release
		})
		taken := 0
		for c.submit(from(flooder)) {
			taken++
		}
		c.submit(from(2))
		synctest.Wait()
		equal(t, "taken of the flood", taken, playerWorkers+playerBacklog)
		equal(t, "begun of the flood", flood.Load(), playerWorkers)
		equal(t, "others answered meanwhile", others.Load(), 1)

		close(release)
		synctest.Wait()
		equal(t, "answered of the flood", int(flood.Load()), taken)
		equal(t, "players remembered", len(c.players), 0)
	})
}

func TestWorkersAreBounded(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var done atomic.Int64
		c := newWorkerPool(func(*interaction) {
			time.Sleep(time.Second)
			done.Add(1)
		})
		for player := range mostWorkers + 1 {
			c.submit(from(player))
		}
		c.finish(time.Minute)
		equal(t, "answered", done.Load(), mostWorkers)
	})
}

// descend takes about a kilobyte of stack for each level.
//
//go:noinline
func descend(levels int) {
	var frame [1 << 10]byte
	if levels > 1 {
		descend(levels - 1)
	}
	runtime.KeepAlive(&frame)
}

// BenchmarkWorker starts a worker for an answer that only takes stack, about as much as a move does.
func BenchmarkWorker(b *testing.B) {
	pool := newWorkerPool(func(*interaction) { descend(20) })
	in := from(1)
	for b.Loop() {
		pool.submit(in)
		pool.workers.Wait()
	}
}
