package table

import (
	"context"
	"hash/maphash"
	"sync"
	"sync/atomic"
	"time"

	"parlor/engines/domain"
)

// slot is a game's place in memory, and the lock on it.
type slot[S any] struct {
	id domain.GameID
	// lock exists only while the slot has users, as most open games are idle.
	lock chan struct{}
	// users hold the lock or wait for it. The slots' mutex guards the count.
	users int
	// message is the newest public board. It is stored with the game's next move.
	message atomic.Int64

	// game is nil until it is loaded, and whenever the database may know better.
	game *Game[S]
	// digest stands for the stored state, to tell whether a move changed it.
	digest uint64
}

func (s *slot[S]) newestMessage() domain.MessageID { return domain.MessageID(s.message.Load()) }

// offerMessage keeps the newer of two messages, which has the greater id, and reports whether that is this one.
func (s *slot[S]) offerMessage(message domain.MessageID) bool {
	for known := s.message.Load(); known < int64(message); known = s.message.Load() {
		if s.message.CompareAndSwap(known, int64(message)) {
			return true
		}
	}
	return false
}

var digestSeed = maphash.MakeSeed()

func digest(state []byte) uint64 { return maphash.Bytes(digestSeed, state) }

// slots keeps open games, and any game while it is in use.
type slots[S any] struct {
	mu   sync.Mutex
	byID map[domain.GameID]*slot[S]
}

// acquire waits for the game's lock.
func (all *slots[S]) acquire(ctx context.Context, id domain.GameID) (*slot[S], error) {
	all.mu.Lock()
	s := all.byID[id]
	if s == nil {
		s = &slot[S]{id: id}
		all.byID[id] = s
	}
	if s.users++; s.users == 1 {
		s.lock = make(chan struct{}, 1)
	}
	all.mu.Unlock()

	select {
	case s.lock <- struct{}{}:
		return s, nil
	default:
	}
	select {
	case s.lock <- struct{}{}:
		return s, nil
	case <-ctx.Done():
		all.leave(s)
		return nil, errBusy
	}
}

func (all *slots[S]) release(s *slot[S]) {
	<-s.lock
	all.leave(s)
}

func (all *slots[S]) leave(s *slot[S]) {
	all.mu.Lock()
	defer all.mu.Unlock()
	if s.users--; s.users > 0 {
		return
	}
	if s.lock = nil; s.game == nil || s.game.Over() {
		delete(all.byID, s.id)
	}
}

// waiting counts those who wait for a slot that the caller holds.
func (all *slots[S]) waiting(s *slot[S]) int {
	all.mu.Lock()
	defer all.mu.Unlock()
	return s.users - 1
}

// evict forgets overdue games that no sweep will reach: those ended or deleted from elsewhere.
func (all *slots[S]) evict(overdueAt time.Time) {
	all.mu.Lock()
	defer all.mu.Unlock()
	for id, s := range all.byID {
		if s.users == 0 && s.game.Due(overdueAt) {
			delete(all.byID, id)
		}
	}
}
