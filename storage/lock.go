package storage

import "context"

// PostgreSQL runs writes side by side, so a game could end halfway through a change to many games,
// or deadlock with it. Both therefore begin by taking one advisory lock: shared for a single game,
// exclusive for many. Its key is the id of a table, and so differs between schemas. The timeout
// releases the lock of a process that has frozen.
const (
	lockKey       = `(CAST(CAST('purges' AS regclass) AS BIGINT)), set_config('idle_in_transaction_session_timeout', '5s', TRUE)`
	lockShared    = `SELECT pg_advisory_xact_lock_shared` + lockKey
	lockExclusive = `SELECT pg_advisory_xact_lock` + lockKey
)

// writeShared is write for a change that must not overlap a deletion, such as the end of a game.
func (s *Store) writeShared(ctx context.Context, work func(querier) error) error {
	return s.writeLocked(ctx, lockShared, work)
}

// writeExclusive is write for a change to many games. None begins or ends meanwhile.
func (s *Store) writeExclusive(ctx context.Context, work func(querier) error) error {
	return s.writeLocked(ctx, lockExclusive, work)
}

func (s *Store) writeLocked(ctx context.Context, lock string, work func(querier) error) error {
	return s.write(ctx, func(q querier) error {
		// SQLite has one writer at a time as it is.
		if _, postgres := s.backend.(postgresBackend); postgres {
			if err := q.exec(lock); err != nil {
				return err
			}
		}
		return work(q)
	})
}
