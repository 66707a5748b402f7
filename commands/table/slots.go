package table

import (
	"context"
	"encoding/json"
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
	// message is the newest public board, and revision that of the latest move made here.
	// Both are used after the lock has been released.
	message, revision atomic.Int64

	// game is nil until it is loaded, and whenever the database may know better.
	game *Game[S]
	// digest is a hash of the stored state, to tell whether a move changed it.
	digest uint64
}

func (s *slot[S]) newestMessage() domain.MessageID { return domain.MessageID(s.message.Load()) }

// offerMessage keeps the newer of two messages, which has the greater id, and returns the one that it had before.
func (s *slot[S]) offerMessage(message domain.MessageID) domain.MessageID {
	for {
		known := s.newestMessage()
		if known >= message {
			return known
		}
		if s.message.CompareAndSwap(int64(known), int64(message)) {
			return known
		}
	}
}

// offerGame keeps a game that has just been loaded, unless the slot's is as new. That spares loading it again.
func (s *slot[S]) offerGame(g Game[S]) error {
	if s.game != nil && s.game.Revision >= g.Revision {
		return nil
	}
	state, err := json.Marshal(&g.State)
	if err != nil {
		return err
	}
	s.game, s.digest = &g, digest(state)
	s.offerMessage(g.Message)
	return nil
}

var digestSeed = maphash.MakeSeed()

func digest(state []byte) uint64 { return maphash.Bytes(digestSeed, state) }

// slots keeps open games, and any game while it is in use.
type slots[S any] struct {
	mu   sync.Mutex
	byID map[domain.GameID]*slot[S]
}

// locked runs work while it holds the game's lock, or returns errBusy if ctx ends first.
func (all *slots[S]) locked(ctx context.Context, id domain.GameID, work func(*slot[S]) error) error {
	s := all.enter(id)
	defer all.leave(s)
	// A free lock is taken even if ctx has ended, so that the error names the real cause.
	select {
	case s.lock <- struct{}{}:
	default:
		select {
		case s.lock <- struct{}{}:
		case <-ctx.Done():
			return errBusy
		}
	}
	defer func() { <-s.lock }()
	return work(s)
}

func (all *slots[S]) enter(id domain.GameID) *slot[S] {
	all.mu.Lock()
	defer all.mu.Unlock()
	s := all.byID[id]
	if s == nil {
		s = &slot[S]{id: id}
		all.byID[id] = s
	}
	if s.users == 0 {
		s.lock = make(chan struct{}, 1)
	}
	s.users++
	return s
}

func (all *slots[S]) leave(s *slot[S]) {
	all.mu.Lock()
	defer all.mu.Unlock()
	s.users--
	if s.users > 0 {
		return
	}
	s.lock = nil
	if s.game == nil || s.game.Over() {
		delete(all.byID, s.id)
	}
}

// waiting counts those who wait for a slot that the caller holds.
func (all *slots[S]) waiting(s *slot[S]) int {
	all.mu.Lock()
	defer all.mu.Unlock()
	return s.users - 1
}

// evict forgets the idle games that were due by the given time.
func (all *slots[S]) evict(dueBy time.Time) {
	all.mu.Lock()
	defer all.mu.Unlock()
	for id, s := range all.byID {
		if s.users == 0 && s.game.IsDue(dueBy) {
			delete(all.byID, id)
		}
	}
}
