package discord

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gorilla/websocket"
	"golang.org/x/sync/semaphore"
)

// mostResumes is how often in a row a session is tried before a new one is started.
const mostResumes = 3

// Close codes after which a session cannot be resumed.
const (
	closeBadSequence = 4007
	closeTimedOut    = 4009
)

// shard keeps one of the bot's gateway connections up.
type shard struct {
	*Client
	id     int
	crew   *crew
	bucket *bucket
	roster *roster
	// follows is the shard before this one in its bucket, since Discord wants them started in order.
	follows *shard
	started chan struct{}

	// session is nil when there is none to resume.
	session *session
	// bot is the bot's own user.
	bot atomic.Int64

	mu                      sync.Mutex
	connected, wasConnected bool
}

func (c *Client) newShards(crew *crew) []*shard {
	var shards []*shard
	last := map[int]*shard{}
	for _, id := range c.config.Shards.IDs {
		key := id % max(1, c.gateway.info.Budget.Buckets)
		s := &shard{Client: c, id: id, crew: crew, roster: c.newRoster(id), follows: last[key], started: make(chan struct{})}
		if s.follows != nil {
			s.bucket = s.follows.bucket
		} else {
			s.bucket = &bucket{
				name: fmt.Sprint("identify ", key), store: c.config.Store, log: c.config.Log, timing: c.timing, turn: semaphore.NewWeighted(1),
			}
		}
		shards, last[key] = append(shards, s), s
	}
	return shards
}

// run connects again and again until ctx ends, or Discord says that it is of no use.
func (s *shard) run(ctx context.Context) error {
	markStarted := sync.OnceFunc(func() { close(s.started) })
	defer markStarted()
	if s.follows != nil {
		<-s.follows.started
	}
	for repeats := 0; ; repeats++ {
		worked, err := s.connect(ctx, markStarted)
		switch {
		case ctx.Err() != nil:
			return nil
		case isFatal(err):
			return err
		case worked:
			repeats = 0
		}
		wait := s.timing.reconnect.after(repeats)
		s.config.Log.Warn("disconnected from Discord", "shard", s.id, "reason", err, "retry_in", wait)
		if sleep(ctx, wait) != nil {
			return nil
		}
	}
}

// connect runs one link to its end. It worked if it lasted, or if someone played over it.
func (s *shard) connect(ctx context.Context, markStarted func()) (worked bool, err error) {
	identifies := s.session == nil
	if identifies {
		address, err := s.gateway.spend(ctx)
		if err == nil {
			err = s.bucket.enter(ctx, s.id)
		}
		if err != nil {
			return false, err
		}
		s.session = s.newSession(address)
	}
	l := newLink(s.timing.silence)
	defer context.AfterFunc(ctx, l.hangUp)()
	err = s.session.open(l)
	if err != nil {
		l.end(err)
	}
	if identifies {
		s.bucket.leave(ctx, s.id, l.greeted.Load())
		markStarted()
	}
	<-l.ctx.Done()
	s.setConnected(l)
	worked = l.played.Load() || l.live.Load() && time.Since(l.born) >= s.timing.stable

	opened, cause := err == nil, context.Cause(l.ctx)
	if fatal, ok := fatalCloses[closeCode(cause)]; ok {
		return false, fatal
	}
	if !s.session.survives(l, cause) || opened && !s.session.awaitClose(ctx) {
		s.session = nil
	}
	return worked, cause
}

// survives reports whether a session is worth resuming after a link has ended.
func (s *session) survives(l *link, cause error) bool {
	if s.failedResumes++; l.live.Load() {
		s.failedResumes = 0
	}
	code := closeCode(cause)
	return s.resumeAt.Load() != nil && s.failedResumes < mostResumes &&
		!errors.Is(cause, errSessionInvalid) && code != closeBadSequence && code != closeTimedOut
}

func closeCode(err error) int {
	if closed, ok := errors.AsType[*websocket.CloseError](err); ok {
		return closed.Code
	}
	return 0
}

// setConnected is called when a link becomes ready and when it has ended, in either order.
func (s *shard) setConnected(l *link) {
	s.mu.Lock()
	defer s.mu.Unlock()
	connected := l.ctx.Err() == nil
	if connected == s.connected {
		return
	}
	if s.connected = connected; !connected {
		s.online.Add(-1)
		return
	}
	if s.wasConnected {
		s.config.Observer.Reconnected()
	}
	s.wasConnected = true
	s.online.Add(1)
	s.config.Log.Info("connected to Discord", "shard", s.id, "of", s.config.Shards.Count)
}
