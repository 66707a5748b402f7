package storage

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"strconv"
	"time"

	"parlor/engines/domain"
)

// Usage keys are stored in the table named claims.

func (s *Store) hash(name string) int64 {
	mac := hmac.New(sha256.New, s.hashKey)
	mac.Write([]byte(name))
	return int64(binary.BigEndian.Uint64(mac.Sum(nil)))
}

// These take keyArgs. addKey is completed by what to do if the key has been used.
const (
	addKey = `INSERT INTO claims (hash, server, used, expires) VALUES ($1, $2, 1, $3) ON CONFLICT (hash) DO `
	useKey = addKey + `UPDATE SET used = claims.used + 1`
)

// keyArgs has the server so that a change of its time zone can move the expiry. A direct message's
// is left out: it would identify the player.
func (s *Store) keyArgs(server domain.ServerID, key domain.UsageKey) []any {
	return []any{s.hash(key.Name), max(server, 0), millis(key.Expires)}
}

// IsKeyUsed reports whether the named usage key has been used.
func (s *Store) IsKeyUsed(ctx context.Context, name string) (bool, error) {
	return s.hasUsageKeys(ctx, `hash = $1`, s.hash(name))
}

const (
	// maxKeyLife is more than any usage key lasts, in milliseconds.
	maxKeyLife = int64(7 * 24 * time.Hour / time.Millisecond)
	// doubtedClockKey names, in the meta table, the last reading of the clock that was far from some key's expiry.
	doubtedClockKey = "doubted clock"
)

// DeleteExpiredKeys deletes the usage keys that have expired, and those that a wrong clock set to
// expire in the far future.
func (s *Store) DeleteExpiredKeys(ctx context.Context, now time.Time) error {
	at := millis(now)
	if err := s.deleteUsageKeys(ctx, `expires > $1 AND expires <= $2`, at-maxKeyLife, at); err != nil {
		return err
	}
	// An expiry far from now may be stale, or the clock may be wrong just now. So such keys are
	// deleted only once two readings of the clock agree.
	const far = `expires <= $1 OR expires > $2`
	if found, err := s.hasUsageKeys(ctx, far, at-maxKeyLife, at+maxKeyLife); err != nil || !found {
		return err
	}
	var previous int64
	if err := s.reader(ctx).query(getMeta, doubtedClockKey).intoIfAny(&previous); err != nil {
		return err
	}
	if previous == 0 || max(at-previous, previous-at) > maxKeyLife {
		return s.exec(ctx, setMeta, doubtedClockKey, strconv.FormatInt(at, 10))
	}
	return s.deleteUsageKeys(ctx, far, at-maxKeyLife, at+maxKeyLife)
}

func (s *Store) hasUsageKeys(ctx context.Context, condition string, args ...any) (found bool, err error) {
	err = s.reader(ctx).query(`SELECT EXISTS (SELECT 1 FROM claims WHERE `+condition+`)`, args...).into(&found)
	return found, err
}

// deleteUsageKeys deletes in writes small enough to delay no move.
func (s *Store) deleteUsageKeys(ctx context.Context, condition string, args ...any) error {
	for {
		if found, err := s.hasUsageKeys(ctx, condition, args...); err != nil || !found {
			return err
		}
		err := s.exec(ctx, `DELETE FROM claims WHERE hash IN (SELECT hash FROM claims WHERE `+condition+` LIMIT 200)`, args...)
		if err != nil {
			return err
		}
	}
}
