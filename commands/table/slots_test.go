package table

import (
	"testing"
	"time"

	"parlor/commands"
	"parlor/commands/view"
)

func TestAnIdleGameIsEvictedOnceOverdue(t *testing.T) {
	y := newToy(t)
	deadline := y.stored().Deadline
	y.Evict(deadline)
	y.inMemory(1)
	y.Evict(deadline.Add(time.Minute))
	y.inMemory(0)
}

func TestAGameInUseIsNotEvicted(t *testing.T) {
	y := newToy(t)
	y.inFlight = func() error {
		y.Evict(y.now.Add(2 * toyLimit))
		return nil
	}
	y.clicks("add")
	y.inMemory(1)
}

func TestAFinishedGameIsFreed(t *testing.T) {
	y := newToy(t)
	y.inMemory(1)
	y.clicks("quit", view.YesAnswer, commands.Number(alice))
	y.inMemory(0)
}
