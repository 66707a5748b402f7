package review

import (
	"crypto/sha256"
	"encoding/binary"
	"sync"

	"parlor/engines/wordle"
)

// key is a digest of all that a result depends on, at a tenth of the size.
type key [16]byte

// with returns the key of k and one more fact: a label, and the words that it is about.
func (k key) with(label string, words ...wordle.Word) key {
	text := append(make([]byte, 0, 256), k[:]...)
	text = append(append(text, label...), 0)
	for _, w := range words {
		for _, l := range w {
			text = binary.AppendUvarint(text, uint64(l))
		}
	}
	sum := sha256.Sum256(text)
	return key(sum[:len(k)])
}

// memo keeps the latest results used: at least size of them, and at most twice as many.
type memo[V any] struct {
	size         int
	mu           sync.Mutex
	newer, older map[key]V
}

func (m *memo[V]) get(k key) (V, bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if value, ok := m.newer[k]; ok {
		return value, true
	}
	value, ok := m.older[k]
	if ok {
		m.add(k, value)
	}
	return value, ok
}

func (m *memo[V]) put(k key, value V) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.add(k, value)
}

func (m *memo[V]) add(k key, value V) {
	if m.newer == nil || len(m.newer) >= m.size {
		m.newer, m.older = map[key]V{}, m.newer
	}
	m.newer[k] = value
}

// find returns the result that is kept, or else computes and keeps it.
func (m *memo[V]) find(k key, compute func() V) V {
	value, ok := m.get(k)
	if !ok {
		value = compute()
		m.put(k, value)
	}
	return value
}
