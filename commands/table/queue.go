package table

import (
	"sync"
	"time"

	"parlor/engines/domain"
)

// queue holds at most one piece of delayed work for each game. The zero value is empty.
type queue[T any] struct {
	mu     sync.Mutex
	byGame map[domain.GameID]queued[T]
}

type queued[T any] struct {
	work T
	due  time.Time
}

// put replaces the game's work.
func (q *queue[T]) put(game domain.GameID, work T, due time.Time) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.byGame == nil {
		q.byGame = map[domain.GameID]queued[T]{}
	}
	q.byGame[game] = queued[T]{work, due}
}

func (q *queue[T]) cancel(game domain.GameID) {
	q.mu.Lock()
	defer q.mu.Unlock()
	delete(q.byGame, game)
}

func (q *queue[T]) takeDue(now time.Time) map[domain.GameID]T {
	q.mu.Lock()
	defer q.mu.Unlock()
	due := map[domain.GameID]T{}
	for game, entry := range q.byGame {
		if !now.Before(entry.due) || misdated(entry.due, now) {
			due[game] = entry.work
			delete(q.byGame, game)
		}
	}
	return due
}
