package discord

import (
	"sync"
	"time"

	"parlor/storage"
)

const (
	// mostWorkers bounds the interactions being answered at once, and so their memory.
	mostWorkers = 4096
	// One player keeps at most playerWorkers of them busy, and playerBacklog more interactions
	// waiting, so a flood queues behind itself alone.
	playerWorkers = 16
	playerBacklog = 1024
	// spareWorkers stay between interactions, which saves growing a new stack for each.
	spareWorkers = 16
)

// crew answers interactions side by side. Handing it one never waits.
type crew struct {
	answer  func(*interaction)
	workers sync.WaitGroup

	mu      sync.Mutex
	players map[storage.UserID]lane
	// spare is a stack, so that the worker whose memory is warmest goes next.
	spare    []chan *interaction
	busy     int
	finished bool
}

// lane is one player's interactions in flight.
type lane struct {
	busy    int
	waiting []*interaction
}

func newCrew(answer func(*interaction)) *crew {
	return &crew{answer: answer, players: map[storage.UserID]lane{}}
}

// take reports whether there was room for an interaction.
func (c *crew) take(in *interaction) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	player := in.Member.ID
	own := c.players[player]
	switch {
	case c.finished, c.busy == mostWorkers, len(own.waiting) == playerBacklog:
		return false
	case own.busy == playerWorkers:
		own.waiting = append(own.waiting, in)
	default:
		own.busy++
		c.busy++
		c.start(in)
	}
	c.players[player] = own
	return true
}

func (c *crew) start(in *interaction) {
	if last := len(c.spare) - 1; last >= 0 {
		c.spare[last] <- in
		c.spare = c.spare[:last]
		return
	}
	inbox := make(chan *interaction, 1)
	inbox <- in
	c.workers.Go(func() {
		for in := range inbox {
			player := in.Member.ID
			c.answer(in)
			c.reassign(inbox, player)
		}
	})
}

// reassign gives a worker its player's next interaction, or keeps it spare, or lets it go.
func (c *crew) reassign(inbox chan *interaction, player storage.UserID) {
	c.mu.Lock()
	defer c.mu.Unlock()
	own := c.players[player]
	if len(own.waiting) > 0 {
		inbox <- own.waiting[0]
		own.waiting = own.waiting[1:]
		c.players[player] = own
		return
	}
	c.busy--
	if own.busy--; own.busy == 0 {
		delete(c.players, player)
	} else {
		c.players[player] = own
	}
	if c.finished || len(c.spare) == spareWorkers {
		close(inbox)
	} else {
		c.spare = append(c.spare, inbox)
	}
}

// finish takes no more interactions, and waits a while for those that it has.
func (c *crew) finish(patience time.Duration) {
	c.mu.Lock()
	c.finished = true
	for _, inbox := range c.spare {
		close(inbox)
	}
	c.spare = nil
	c.mu.Unlock()

	done := make(chan struct{})
	go func() {
		c.workers.Wait()
		close(done)
	}()
	select {
	case <-done:
	case <-time.After(patience):
	}
}
