package storage

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime/debug"

	"parlor/engines/domain"
)

// maxBatch bounds one transaction, and so how long its first write waits for its last.
const maxBatch = 256

var errClosed = errors.New("closed")

// job is one write that waits for its commit.
type job struct {
	ctx  context.Context
	work func(session) error
	err  error
	done chan struct{}
}

// run does the work. A panic fails this job alone, where it would otherwise end the process.
func (j *job) run(q session) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic in a write: %v\n%s", cause, debug.Stack())
		}
	}()
	return j.work(q)
}

// writer commits all the writes that are waiting in one transaction, so that they share the sync.
type writer struct {
	writeConn
	jobs chan *job
	// betweenBatches takes work that cannot be done in a transaction.
	betweenBatches chan *job
	quit, stopped  chan struct{}
}

func startWriter(file *sqliteFile, readers *readPool) *writer {
	w := &writer{
		writeConn: writeConn{file: file, readers: readers},
		jobs:      make(chan *job), betweenBatches: make(chan *job), quit: make(chan struct{}), stopped: make(chan struct{}),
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

func (w *writer) write(ctx context.Context, work func(session) error) error {
	return w.submit(ctx, w.jobs, work)
}

func (w *writer) submit(ctx context.Context, queue chan<- *job, work func(session) error) error {
	j := &job{ctx: ctx, work: work, done: make(chan struct{})}
	select {
	case queue <- j:
	case <-w.stopped:
		return unavailable(errClosed)
	case <-ctx.Done():
		return unavailable(ctx.Err())
	}
	select {
	case <-j.done:
		return j.err
	case <-ctx.Done():
		return unavailable(ctx.Err())
	}
}

func (w *writer) run() {
	defer close(w.stopped)
	defer w.disconnect()
	for {
		select {
		case first := <-w.jobs:
			w.finish(w.gather(first))
		case j := <-w.betweenBatches:
			j.err = w.runAlone(j)
			close(j.done)
		case <-w.quit:
			return
		}
	}
}

func (w *writer) runAlone(j *job) error {
	q, err := w.connect()
	if err != nil {
		return unavailable(err)
	}
	// A pragma acts when it is compiled, so it must not be kept prepared.
	q.runner = w.conn
	return j.run(q)
}

func (w *writer) gather(first *job) []*job {
	batch := []*job{first}
	for len(batch) < maxBatch {
		select {
		case next := <-w.jobs:
			batch = append(batch, next)
		default:
			return batch
		}
	}
	return batch
}

func (w *writer) finish(batch []*job) {
	err := unavailable(w.commit(batch))
	broken := false
	for _, j := range batch {
		j.err = cmp.Or(err, j.err)
		broken = broken || errors.Is(j.err, domain.ErrUnavailable)
		close(j.done)
	}
	if broken {
		// Closing rolls back, and only a new connection notices that the file is writable again.
		w.disconnect()
	}
}

// commit runs each job under a savepoint, so that a bad one fails alone.
func (w *writer) commit(batch []*job) error {
	q, err := w.begin()
	if err != nil {
		return err
	}
	for _, j := range batch {
		// A player who has been told that a move failed must not find it played.
		j.err = unavailable(j.ctx.Err())
		if j.err != nil {
			continue
		}
		if err := q.exec(`SAVEPOINT job`); err != nil {
			return err
		}
		j.err = j.run(q)
		if j.err != nil {
			if err := q.exec(`ROLLBACK TO job`); err != nil {
				return errors.Join(j.err, err)
			}
		}
		if err := q.exec(`RELEASE job`); err != nil {
			return err
		}
	}
	if err := q.exec(`COMMIT`); err != nil {
		return err
	}
	// The file may have gone since the transaction began.
	return w.checkFile()
}
