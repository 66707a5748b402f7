package storage

import "context"

// PostgreSQL runs writes side by side. So that a result falls wholly before or after a change to
// many games, and neither waits for the other's rows, both first take one lock: results share it.
// The timeout keeps a frozen process from holding it, and the key is particular to the schema.
const (
	lockKey       = `(CAST(CAST('purges' AS regclass) AS BIGINT)), set_config('idle_in_transaction_session_timeout', '5s', TRUE)`
	lockShared    = `SELECT pg_advisory_xact_lock_shared` + lockKey
	lockExclusive = `SELECT pg_advisory_xact_lock` + lockKey
)

// writeShared is write for a change that must not cross a deletion, such as the end of a game.
func (s *Store) writeShared(ctx context.Context, work func(session) error) error {
	return s.writeLocked(ctx, lockShared, work)
}

// writeExclusive is write for a change to many games. None begins or ends meanwhile.
func (s *Store) writeExclusive(ctx context.Context, work func(session) error) error {
	return s.writeLocked(ctx, lockExclusive, work)
}

func (s *Store) writeLocked(ctx context.Context, lock string, work func(session) error) error {
	return s.write(ctx, func(q session) error {
		// SQLite has one writer at a time as it is.
		if _, postgres := s.backend.(postgresBackend); postgres {
			if err := q.exec(lock); err != nil {
				return err
			}
		}
		return work(q)
	})
}
