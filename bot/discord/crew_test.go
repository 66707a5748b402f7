package discord

import (
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"parlor/commands"
	"parlor/storage"
)

func from(player int) *interaction {
	return &interaction{Request: commands.Request{Member: commands.Member{ID: storage.UserID(player)}}}
}

func TestAFloodQueuesBehindItselfAlone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const flooder = 1
		var flood, others atomic.Int64
		release := make(chan struct{})
		c := newCrew(func(in *interaction) {
			if in.Member.ID != flooder {
				others.Add(1)
				return
			}
			flood.Add(1)
			<-release
		})
		taken := 0
		for c.take(from(flooder)) {
			taken++
		}
		c.take(from(2))
		synctest.Wait()
		equal(t, "taken of the flood", taken, playerWorkers+playerBacklog)
		equal(t, "begun of the flood", flood.Load(), playerWorkers)
		equal(t, "others answered meanwhile", others.Load(), 1)

		close(release)
		synctest.Wait()
		equal(t, "answered of the flood", int(flood.Load()), taken)
		equal(t, "players remembered", len(c.players), 0)
		equal(t, "spare workers", len(c.spare), spareWorkers)
		c.finish(time.Second)
		equal(t, "taken after the finish", c.take(from(2)), false)
	})
}

func TestWorkersAreBounded(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var done atomic.Int64
		c := newCrew(func(*interaction) {
			time.Sleep(time.Second)
			done.Add(1)
		})
		for player := range mostWorkers + 1 {
			c.take(from(player))
		}
		c.finish(time.Minute)
		equal(t, "answered", done.Load(), mostWorkers)
	})
}
