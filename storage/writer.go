package storage

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"time"

	"parlor/engines/domain"
)

// busyGap is the least time from a commit that several writes shared to the next. A commit costs more
// than the writes in it, so under load fewer of them save a fifth of the processor: see BenchmarkLoad.
const busyGap = 3 * time.Millisecond

// pendingWrite is a write that waits for its commit.
type pendingWrite struct {
	ctx  context.Context
	work func(*querier) error
	err  error
	done chan struct{}
}

// run does the work. A panic fails this write alone, where it would otherwise end the process.
func (p *pendingWrite) run(q *querier) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic in a write: %v\n%s", cause, debug.Stack())
		}
	}()
	if err := p.work(q); err != nil {
		return err
	}
	return q.flush()
}

// writer commits all the writes that are waiting in one transaction, so that they share the sync.
type writer struct {
	writeConn
	// batched takes the writes that share a transaction.
	batched chan *pendingWrite
	// betweenBatches takes work that cannot be done in a transaction.
	betweenBatches chan *pendingWrite
	quit, stopped  chan struct{}
}

func startWriter(file *sqliteFile, readers *readPool) *writer {
	w := &writer{
		writeConn:      writeConn{file: file, readers: readers},
		batched:        make(chan *pendingWrite),
		betweenBatches: make(chan *pendingWrite),
		quit:           make(chan struct{}),
		stopped:        make(chan struct{}),
	}
	go w.run()
	return w
}

// stop reports whether this call is the one that stopped the writer.
func (w *writer) stop() bool {
	select {
	case w.quit <- struct{}{}:
		<-w.stopped
		return true
	case <-w.stopped:
		return false
	}
}

func (w *writer) write(ctx context.Context, work func(*querier) error) error {
	return w.submit(ctx, w.batched, work)
}

func (w *writer) submit(ctx context.Context, queue chan<- *pendingWrite, work func(*querier) error) error {
	p := &pendingWrite{ctx: ctx, work: work, done: make(chan struct{})}
	if err := handOver(ctx, queue, p, p.done, w.stopped); err != nil {
		return err
	}
	return p.err
}

func (w *writer) run() {
	defer close(w.stopped)
	defer w.disconnect()
	for {
		select {
		case first := <-w.batched:
			began, batch := time.Now(), withWaiting(first, w.batched)
			w.runBatch(batch)
			if len(batch) > 1 {
				time.Sleep(busyGap - time.Since(began))
			}
		case p := <-w.betweenBatches:
			p.err = w.runAlone(p)
			close(p.done)
		case <-w.quit:
			return
		}
	}
}

func (w *writer) runAlone(p *pendingWrite) error {
	q, err := w.connect()
	if err != nil {
		return unavailable(err)
	}
	// A pragma acts when it is compiled, so it must not be kept prepared.
	return p.run(querierOn(q.ctx, w.conn))
}

func (w *writer) runBatch(batch []*pendingWrite) {
	err := unavailable(w.commit(batch))
	broken := false
	for _, p := range batch {
		p.err = cmp.Or(err, p.err)
		broken = broken || errors.Is(p.err, domain.ErrUnavailable)
		close(p.done)
	}
	if broken {
		// Closing rolls back, and only a new connection notices that the file is writable again.
		w.disconnect()
	}
}

// commit runs each write under a savepoint, so that a bad one fails alone.
func (w *writer) commit(batch []*pendingWrite) error {
	q, err := w.begin()
	if err != nil {
		return err
	}
	for _, p := range batch {
		// A player who has been told that a move failed must not find it played.
		p.err = unavailable(p.ctx.Err())
		if p.err != nil {
			continue
		}
		if err := q.exec(`SAVEPOINT pending`); err != nil {
			return err
		}
		p.err = p.run(querierOn(q.ctx, w.statements))
		if p.err != nil {
			if err := q.exec(`ROLLBACK TO pending`); err != nil {
				return errors.Join(p.err, err)
			}
		}
		if err := q.exec(`RELEASE pending`); err != nil {
			return err
		}
	}
	if err := q.exec(`COMMIT`); err != nil {
		return err
	}
	// The file may have gone since the transaction began.
	return w.checkFile()
}
