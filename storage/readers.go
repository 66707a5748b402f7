package storage

import (
	"context"
	"database/sql"
	"time"
)

const (
	// readers leaves connections free for moves while an export or a ranking is being read.
	readers = 4
	// drainPatience is short, since writes wait meanwhile and the next one can try again.
	drainPatience = 250 * time.Millisecond
)

// readPool runs SQLite's reads. Only the wait for a free connection keeps the deadline: a read
// never waits for a lock, and the driver and database/sql would each start a goroutine to watch it.
type readPool struct {
	db *sql.DB
	*prepared
	// busy has an element for each connection in use.
	busy chan struct{}
}

func newReadPool(db *sql.DB) *readPool {
	db.SetMaxOpenConns(readers)
	db.SetMaxIdleConns(readers)
	return &readPool{db: db, prepared: &prepared{source: db}, busy: make(chan struct{}, readers)}
}

// acquire waits until a connection is free. If it returns nil, release must follow.
func (p *readPool) acquire(ctx context.Context) error {
	// Asking for Done allocates, so it is left until there is a wait.
	select {
	case p.busy <- struct{}{}:
		return nil
	default:
	}
	select {
	case p.busy <- struct{}{}:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (p *readPool) release() { <-p.busy }

func (p *readPool) QueryContext(_ context.Context, query string, args ...any) (*sql.Rows, error) {
	return p.prepared.QueryContext(context.Background(), query, args...)
}

// drain closes the connections, and waits a moment for those that are in use.
func (p *readPool) drain() {
	p.db.SetMaxIdleConns(0)
	defer p.db.SetMaxIdleConns(readers)
	for began := time.Now(); p.db.Stats().OpenConnections > 0 && time.Since(began) < drainPatience; {
		time.Sleep(time.Millisecond)
	}
}
