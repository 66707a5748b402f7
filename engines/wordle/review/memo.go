package review

import (
	"sync"

	"parlor/engines/wordle"
)

// memoSize bounds a memo to about a megabyte.
const memoSize = 2048

// gameKey is a game up to some guess.
type gameKey struct {
	answer  wordle.Word
	guesses [wordle.Tries]wordle.Word
	hard    bool
}

func keyOf(g wordle.Game, guesses int) gameKey {
	key := gameKey{answer: g.Answer, hard: g.Hard}
	copy(key.guesses[:], g.Guesses[:guesses])
	return key
}

// turn is a graded guess, and advised is the solver's next one. Each keeps the
// work that it took, so that a report comes out the same with or without a memo.
type (
	turn struct {
		step Step
		work work
	}
	advised struct {
		guess wordle.Word
		work  work
	}
)

// memo keeps results for the many who review one word. It starts afresh when full.
type memo[V any] struct {
	mu    sync.Mutex
	known map[gameKey]V
}

func (m *memo[V]) find(key gameKey, compute func() V) V {
	m.mu.Lock()
	value, ok := m.known[key]
	m.mu.Unlock()
	if ok {
		return value
	}
	value = compute()

	m.mu.Lock()
	defer m.mu.Unlock()
	if m.known == nil || len(m.known) >= memoSize {
		m.known = map[gameKey]V{}
	}
	m.known[key] = value
	return value
}
