package discord

import (
	"runtime"
	"sync"
	"time"

	"parlor/engines/domain"
)

const (
	// mostWorkers bounds the interactions being answered at once, and so their memory.
	mostWorkers = 4096
	// One player keeps at most playerWorkers of them busy, and playerBacklog more interactions
	// waiting, so a flood queues behind itself alone.
	playerWorkers = 16
	playerBacklog = 1024
)

// workerPool answers interactions side by side.
type workerPool struct {
	answer  func(*interaction)
	workers sync.WaitGroup

	mu      sync.Mutex
	players map[domain.UserID]*playerQueue
	busy    int
}

// playerQueue is one player's interactions in flight.
type playerQueue struct {
	busy    int
	waiting []*interaction
}

func newWorkerPool(answer func(*interaction)) *workerPool {
	return &workerPool{answer: answer, players: map[domain.UserID]*playerQueue{}}
}

// submit reports whether there was room for an interaction. It never waits.
func (p *workerPool) submit(in *interaction) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	player := in.Member.ID
	queue := p.players[player]
	if queue == nil {
		queue = new(playerQueue)
	}
	switch {
	case p.busy == mostWorkers, len(queue.waiting) == playerBacklog:
		return false
	case queue.busy == playerWorkers:
		queue.waiting = append(queue.waiting, in)
		return true
	}
	p.players[player] = queue
	queue.busy++
	p.busy++
	p.workers.Go(func() {
		growStack()
		for next := in; next != nil; next = p.next(player) {
			p.answer(next)
		}
	})
	return true
}

// growStack grows a new goroutine's stack in one step, while there is nothing on it to move. An answer
// would double it again and again from deep in its calls. BenchmarkWorker shows the cost.
//
//go:noinline
func growStack() {
	var frame [16 << 10]byte
	runtime.KeepAlive(&frame)
}

// next gives a worker its player's next interaction, or returns nil and counts the worker as gone.
func (p *workerPool) next(player domain.UserID) *interaction {
	p.mu.Lock()
	defer p.mu.Unlock()
	queue := p.players[player]
	if len(queue.waiting) > 0 {
		in := queue.waiting[0]
		queue.waiting = queue.waiting[1:]
		return in
	}
	p.busy--
	queue.busy--
	if queue.busy == 0 {
		delete(p.players, player)
	}
	return nil
}

// finish waits a while for the interactions in flight. No more may be submitted.
func (p *workerPool) finish(timeout time.Duration) {
	done := make(chan struct{})
	go func() {
		p.workers.Wait()
		close(done)
	}()
	select {
	case <-done:
	case <-time.After(timeout):
	}
}
