package storage

import (
	"context"
	"database/sql"
	"time"

	"golang.org/x/sync/semaphore"
)

const (
	// readers leaves connections free for moves while an export or a ranking is being read.
	readers = 4
	// drainTimeout is short, since writes wait meanwhile and the next one can try again.
	drainTimeout = 250 * time.Millisecond
)

// readPool runs SQLite's reads. A read's context limits only its wait for a free connection. The read
// itself never waits for a lock, and the driver and database/sql would each start a goroutine to watch a context.
type readPool struct {
	db         *sql.DB
	statements *prepared
	// free counts the connections that are not in use.
	free *semaphore.Weighted
}

func newReadPool(db *sql.DB) *readPool {
	db.SetMaxOpenConns(readers)
	db.SetMaxIdleConns(readers)
	return &readPool{db: db, statements: &prepared{source: db}, free: semaphore.NewWeighted(readers)}
}

func (p *readPool) run(ctx context.Context, statements []statement) error {
	if err := p.free.Acquire(ctx, 1); err != nil {
		return unavailable(err)
	}
	defer p.free.Release(1)
	return sqlRunner{p.statements}.run(context.Background(), statements)
}

// drain closes the connections, and waits a moment for those that are in use.
func (p *readPool) drain() {
	p.db.SetMaxIdleConns(0)
	defer p.db.SetMaxIdleConns(readers)
	for began := time.Now(); p.db.Stats().OpenConnections > 0 && time.Since(began) < drainTimeout; {
		time.Sleep(time.Millisecond)
	}
}
