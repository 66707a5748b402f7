package storage

import (
	"context"
	"errors"
	"time"
)

// Emptying the log blocks writes while it waits for readers, so its tries are short and far apart.
const (
	scrubBusyTimeout = "PRAGMA busy_timeout = 20"
	scrubPause       = 200 * time.Millisecond
	scrubTries       = 10
)

const truncateLog = `PRAGMA wal_checkpoint(TRUNCATE)`

var errLogInUse = errors.New("deleted data is still in the -wal file, which a long read such as a backup is using")

// Scrub makes what has been deleted leave SQLite's file and its log. It fails with ErrUnavailable
// while a long read, such as a backup, still needs the old pages. On PostgreSQL it does nothing.
func (s *Store) Scrub(ctx context.Context) error { return s.scrub(ctx) }

func (postgresBackend) scrub(context.Context) error { return nil }

func (w *writer) scrub(ctx context.Context) error {
	if err := w.clearGaps(ctx); err != nil {
		return err
	}
	for try := 1; ; try++ {
		err := w.submit(ctx, w.betweenBatches, emptyLog)
		if !errors.Is(err, errLogInUse) || try == scrubTries {
			return err
		}
		select {
		case <-time.After(scrubPause):
		case <-ctx.Done():
			return err
		}
	}
}

// emptyLog moves the log's pages into the file, over the old ones, and cuts the log to nothing.
func emptyLog(q *querier) error {
	if err := q.exec(scrubBusyTimeout); err != nil {
		return err
	}
	var busy bool
	err := q.query(truncateLog).into(&busy, new(int), new(int))
	if busy {
		err = unavailable(errLogInUse)
	}
	return errors.Join(err, q.exec(`PRAGMA busy_timeout = `+busyMillis))
}
