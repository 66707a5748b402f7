package table

import (
	"sync"
	"time"

	"parlor/storage"
)

// queue holds at most one piece of delayed work for each game. The zero value is empty.
type queue[T any] struct {
	mu     sync.Mutex
	byGame map[storage.GameID]queued[T]
}

type queued[T any] struct {
	work T
	due  time.Time
}

// put replaces the game's work.
func (q *queue[T]) put(game storage.GameID, work T, due time.Time) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.byGame == nil {
		q.byGame = map[storage.GameID]queued[T]{}
	}
	q.byGame[game] = queued[T]{work, due}
}

func (q *queue[T]) cancel(game storage.GameID) {
	q.mu.Lock()
	defer q.mu.Unlock()
	delete(q.byGame, game)
}

func (q *queue[T]) takeDue(now time.Time) map[storage.GameID]T {
	q.mu.Lock()
	defer q.mu.Unlock()
	due := map[storage.GameID]T{}
	for game, entry := range q.byGame {
		if !now.Before(entry.due) || misdated(entry.due, now) {
			due[game] = entry.work
			delete(q.byGame, game)
		}
	}
	return due
}
