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

func (s *Store) hash(name string) int64 {
	mac := hmac.New(sha256.New, s.hashKey)
	mac.Write([]byte(name))
	return int64(binary.BigEndian.Uint64(mac.Sum(nil)))
}

// claim notes the server for a change of zone. A direct message has none, and its id would point to the player.
func (s *Store) claim(q session, server domain.ServerID, c domain.UsageKey) (used int, err error) {
	err = q.query(`
		INSERT INTO claims VALUES ($1, $2, 1, $3)
		ON CONFLICT (hash) DO UPDATE SET used = claims.used + 1 RETURNING used`,
		s.hash(c.Name), max(server, 0), millis(c.Expires)).into(&used)
	return used, err
}

// IsKeyUsed reports whether the named claim has been made.
func (s *Store) IsKeyUsed(ctx context.Context, name string) (claimed bool, err error) {
	err = s.reader(ctx).query(`SELECT EXISTS (SELECT 1 FROM claims WHERE hash = $1)`, s.hash(name)).into(&claimed)
	return claimed, err
}

// claimHorizon is more than any claim lasts, in milliseconds.
const claimHorizon = int64(7 * 24 * time.Hour / time.Millisecond)

// DeleteExpiredKeys deletes the claims that have expired, and those that a wrong clock made for a far future.
func (s *Store) DeleteExpiredKeys(ctx context.Context, now time.Time) error {
	at := millis(now)
	if err := s.dropClaims(ctx, `expires > $1 AND expires <= $2`, at-claimHorizon, at); err != nil {
		return err
	}
	// Where a claim is far off, either it or this reading is wrong, or the bot was long down.
	const far = `expires <= $1 OR expires > $2`
	if found, err := s.hasClaims(ctx, far, at-claimHorizon, at+claimHorizon); err != nil || !found {
		return err
	}
	const doubted = "doubted clock"
	var before int64
	if err := s.reader(ctx).query(getMeta, doubted).intoIfAny(&before); err != nil {
		return err
	}
	if before == 0 || max(at-before, before-at) > claimHorizon {
		// The next reading decides.
		return s.writeOne(ctx, func(q session) error { return q.exec(setMeta, doubted, strconv.FormatInt(at, 10)) })
	}
	return s.dropClaims(ctx, far, at-claimHorizon, at+claimHorizon)
}

func (s *Store) hasClaims(ctx context.Context, condition string, args ...any) (found bool, err error) {
	err = s.reader(ctx).query(`SELECT EXISTS (SELECT 1 FROM claims WHERE `+condition+`)`, args...).into(&found)
	return found, err
}

// dropClaims deletes in writes small enough to hold up no move.
func (s *Store) dropClaims(ctx context.Context, condition string, args ...any) error {
	for {
		if found, err := s.hasClaims(ctx, condition, args...); err != nil || !found {
			return err
		}
		err := s.writeOne(ctx, func(q session) error {
			return q.exec(`DELETE FROM claims WHERE hash IN (SELECT hash FROM claims WHERE `+condition+` LIMIT 200)`, args...)
		})
		if err != nil {
			return err
		}
	}
}
