package gateway

import (
	"cmp"
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"parlor/bot/discord/clock"
	"parlor/bot/discord/retry"
)

// mostResumes is how often in a row Discord may fail to resume a session before a new one is started.
const mostResumes = 3

// session is what an identify starts. It outlives a connection, so that the next can resume it.
type session struct {
	// url is the gateway's address. READY gives id and resumeURL.
	url, id, resumeURL string
	sequence           atomic.Int64
	// failures counts the connections in a row that did not become ready.
	failures int
}

// address returns where to connect. Discord advises the first address once the one to resume at has failed.
func (s *session) address() string {
	if s.failures > 0 {
		return s.url
	}
	return cmp.Or(s.resumeURL, s.url)
}

// shard keeps one of the bot's connections up.
type shard struct {
	config *Config
	id     int
	budget *budget
	bucket *bucket
	status *status
	// follows is the shard before this one in its bucket, since Discord wants them started in order.
	follows *shard
	// started is closed once this shard has had its first turn to identify.
	started chan struct{}
	start   sync.Once

	// session is nil when there is none to resume.
	session      *session
	wasConnected bool
}

// run connects again and again until ctx ends, or Discord says that it is of no use.
func (s *shard) run(ctx context.Context, handle Handler) error {
	defer s.markStarted()
	if s.follows != nil {
		<-s.follows.started
	}
	for repeats := 0; ; repeats++ {
		c := &connection{config: s.config, shard: s.id, status: s.status, handle: handle, onReady: s.reportConnected}
		var err error
		if s.session == nil {
			err = s.identify(ctx, c)
		} else {
			err = s.connect(ctx, c)
		}
		if ctx.Err() != nil {
			return nil
		}
		if _, fatal := errors.AsType[fatalError](err); fatal {
			return err
		}
		if c.played || !c.ready.IsZero() && time.Since(c.ready) >= s.config.Timing.Stable {
			repeats = 0
		}
		wait := s.config.Timing.Reconnect.After(repeats)
		s.config.Log.Warn("disconnected from Discord", "shard", s.id, "reason", err, "retry_in", wait)
		if retry.Sleep(ctx, wait) != nil {
			return nil
		}
	}
}

// identify waits for the budget and for its turn, and runs a new session's first connection.
func (s *shard) identify(ctx context.Context, c *connection) error {
	url, err := s.budget.await(ctx)
	if err != nil {
		return err
	}
	if err := s.bucket.enter(ctx, s.id); err != nil {
		return err
	}
	// Leaving writes to the database, which the reader of events must not wait for.
	var leaving sync.WaitGroup
	defer leaving.Wait()
	leave := sync.OnceFunc(func() {
		identified := c.greeted != clock.Instant{}
		leaving.Go(func() {
			s.bucket.leave(ctx, s.id, identified)
			s.markStarted()
		})
	})
	defer leave()
	c.onReady = func() {
		leave()
		s.reportConnected()
	}
	s.session = &session{url: url}
	return s.connect(ctx, c)
}

// connect runs a connection to its end, and keeps the session if it is worth resuming.
func (s *shard) connect(ctx context.Context, c *connection) error {
	c.session = s.session
	err := c.run(ctx, s.session.address())
	s.status.disconnect(clock.Now())
	if fatal, found := fatalCloses[closeCode(err)]; found {
		return fatal
	}
	s.session.failures++
	if !c.ready.IsZero() {
		s.session.failures = 0
	}
	if s.session.id == "" || s.session.failures == mostResumes || endsSession(err) {
		s.session = nil
	}
	return err
}

func (s *shard) markStarted() { s.start.Do(func() { close(s.started) }) }

func (s *shard) reportConnected() {
	if s.wasConnected {
		s.config.Reconnected()
	}
	s.wasConnected = true
	s.config.Log.Info("connected to Discord", "shard", s.id, "of", s.config.Shards.Count)
}
