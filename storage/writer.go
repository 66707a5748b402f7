package storage

import (
	"cmp"
	"context"
	"database/sql"
	"errors"

	sqlite3 "modernc.org/sqlite/lib"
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

// writer commits all the writes that are waiting in one transaction, so that they share the sync.
type writer struct {
	address      string
	closeReaders func()
	jobs         chan *job
	// betweenBatches takes work that cannot be done in a transaction.
	betweenBatches chan *job
	quit, stopped  chan struct{}

	db         *sql.DB
	conn       *sql.Conn
	statements *prepared
}

func startWriter(address string, closeReaders func()) *writer {
	w := &writer{
		address: address, closeReaders: closeReaders,
		jobs: make(chan *job), betweenBatches: make(chan *job), quit: make(chan struct{}), stopped: make(chan struct{}),
	}
	go w.run()
	return w
}

func (w *writer) stop() {
	select {
	case w.quit <- struct{}{}:
		<-w.stopped
	case <-w.stopped:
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
	return j.work(q)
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
	err := w.commit(batch)
	broken := false
	for _, j := range batch {
		j.err = cmp.Or(err, j.err)
		broken = broken || errors.Is(j.err, ErrUnavailable)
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
	if hasCode(err, sqlite3.SQLITE_READONLY) {
		// A process's connections share the log's index, which stays read-only until all have closed.
		w.disconnect()
		w.closeReaders()
		q, err = w.begin()
	}
	if err != nil {
		return err
	}
	for _, j := range batch {
		// A player who has been told that a move failed must not find it played.
		if j.err = unavailable(j.ctx.Err()); j.err != nil {
			continue
		}
		if err := q.exec(`SAVEPOINT job`); err != nil {
			return err
		}
		if j.err = j.work(q); j.err != nil {
			if err := q.exec(`ROLLBACK TO job`); err != nil {
				return errors.Join(j.err, err)
			}
		}
		if err := q.exec(`RELEASE job`); err != nil {
			return err
		}
	}
	return q.exec(`COMMIT`)
}

func (w *writer) begin() (session, error) {
	q, err := w.connect()
	if err != nil {
		return q, unavailable(err)
	}
	return q, q.exec(`BEGIN IMMEDIATE`)
}

func (w *writer) connect() (session, error) {
	ctx := context.Background()
	if w.conn == nil {
		db, err := sql.Open("sqlite", w.address)
		if err != nil {
			return session{}, err
		}
		conn, err := db.Conn(ctx)
		if err != nil {
			return session{}, errors.Join(err, db.Close())
		}
		w.db, w.conn, w.statements = db, conn, &prepared{source: conn}
	}
	return session{ctx, w.statements}, nil
}

func (w *writer) disconnect() {
	if w.conn == nil {
		return
	}
	w.statements.close()
	// Every commit was synced, so a failure to close loses nothing.
	_ = w.conn.Close()
	_ = w.db.Close()
	w.conn = nil
}
