package storage

import (
	"context"
	"hash/crc32"
	"slices"

	"parlor/engines/domain"
)

// PostgreSQL runs writes side by side, so a game could end halfway through a change to many games,
// or deadlock with it. Both therefore begin by taking one advisory lock: shared for a single game,
// exclusive for many. Its key is the id of a table, and so differs between schemas. The timeout
// releases the lock of a process that has frozen.
const (
	lockKey       = `(CAST(CAST($1 AS regclass) AS BIGINT)), set_config('idle_in_transaction_session_timeout', '5s', TRUE)`
	lockShared    = `SELECT pg_advisory_xact_lock_shared` + lockKey
	lockExclusive = `SELECT pg_advisory_xact_lock` + lockKey
	lockTable     = "purges"
)

// writeShared is write for a change that must not overlap a deletion, such as the end of a game.
func (s *Store) writeShared(ctx context.Context, work func(*querier) error) error {
	return s.writeLocked(ctx, lockShared, work)
}

// writeExclusive is write for a change to many games. None begins or ends meanwhile.
func (s *Store) writeExclusive(ctx context.Context, work func(*querier) error) error {
	return s.writeLocked(ctx, lockExclusive, work)
}

func (s *Store) writeLocked(ctx context.Context, lock string, work func(*querier) error) error {
	return s.write(ctx, func(q *querier) error {
		s.queueLock(q, lock, lockTable)
		return work(q)
	})
}

// lockTotals makes the write wait for any other that counts these players' results in a kind of game.
func (s *Store) lockTotals(q *querier, kind string, results []domain.Result) {
	keys := make([]int64, len(results))
	for i, result := range results {
		keys[i] = int64(result.Player) ^ int64(crc32.ChecksumIEEE([]byte(kind)))<<31
	}
	// Two games of the same pair must take their locks in the same order.
	slices.Sort(keys)
	for _, key := range keys {
		s.queueLock(q, `SELECT pg_advisory_xact_lock($1)`, key)
	}
}

// queueLock does nothing on SQLite, which has one writer at a time as it is.
func (s *Store) queueLock(q *querier, lock string, key any) {
	if _, postgres := s.backend.(postgresBackend); postgres {
		q.queue(lock, key)
	}
}
