package storage

import (
	"context"
	"sync"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"
)

const (
	// senderCount leaves the other connections to transactions that read. With fewer, BenchmarkLoad is slower.
	senderCount = 8
	// defaultWait bounds a request with no deadline, which a silently dead connection would hold for good.
	defaultWait = time.Minute
)

// senders take requests to PostgreSQL. While one is free, a request goes alone and at once. When
// all are busy, the waiting requests share the next round trip, so distance does not limit their rate.
type senders struct {
	connections *pgxpool.Pool
	requests    chan *request
	stopping    <-chan struct{}
	// stop waits for the requests that have been taken.
	stop func()
}

func startSenders(connections *pgxpool.Pool) *senders {
	ctx, cancel := context.WithCancel(context.Background())
	s := &senders{connections: connections, requests: make(chan *request), stopping: ctx.Done()}
	var running sync.WaitGroup
	for range senderCount {
		running.Go(func() {
			for {
				select {
				case first := <-s.requests:
					s.send(first)
				case <-s.stopping:
					return
				}
			}
		})
	}
	s.stop = func() {
		cancel()
		running.Wait()
	}
	return s
}

func (s *senders) run(ctx context.Context, statements []statement) error {
	r, err := newRequest(ctx, statements)
	if err != nil {
		return err
	}
	if err := handOver(ctx, s.requests, r, r.done, s.stopping); err != nil {
		return err
	}
	return r.deliver(statements)
}

// send takes a request, and any that are waiting, to PostgreSQL and back.
func (s *senders) send(first *request) {
	conn, err := s.connections.Acquire(first.ctx)
	if err != nil {
		first.err = err
		close(first.done)
		return
	}
	defer conn.Release()
	requests := []*request{first}
	// PgBouncer may hand its server to another client partway through transactions that arrive together.
	if !sessionOf(conn.Conn().PgConn()).pooled {
		requests = withWaiting(first, s.requests)
	}
	ctx, cancel := contextOf(requests)
	defer cancel()
	roundTrip(ctx, conn.Conn().PgConn(), requests)
}

// contextOf returns a context that lasts for as long as any of the requests is waited for.
func contextOf(requests []*request) (context.Context, context.CancelFunc) {
	var longest time.Duration
	for _, r := range requests {
		wait := defaultWait
		if deadline, bounded := r.ctx.Deadline(); bounded {
			wait = time.Until(deadline)
		}
		longest = max(longest, wait)
	}
	if len(requests) == 1 {
		return context.WithTimeout(requests[0].ctx, longest)
	}
	return context.WithTimeout(context.Background(), longest)
}
