package storage

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"time"
)

// RankedPerDay is how many games under one Quota count in the rankings.
const RankedPerDay = 3

// Claim counts how often something is done until it expires. Only a keyed hash of its name is
// stored, so it can outlive the deletion of the player whom it names.
type Claim struct {
	Name    string
	Expires time.Time
}

// ClaimedError means that something allowed once was done before.
type ClaimedError struct{ Claim Claim }

func (e ClaimedError) Error() string { return "already claimed" }

func (s *Store) hash(name string) int64 {
	mac := hmac.New(sha256.New, s.hashKey)
	mac.Write([]byte(name))
	return int64(binary.BigEndian.Uint64(mac.Sum(nil)))
}

func (s *Store) claim(q session, server ServerID, c Claim) (used int, err error) {
	err = q.query(`
		INSERT INTO claims VALUES ($1, $2, 1, $3)
		ON CONFLICT (hash) DO UPDATE SET used = claims.used + 1 RETURNING used`,
		s.hash(c.Name), server, millis(c.Expires)).into(&used)
	return used, err
}

// Claimed reports whether the named claim has been made.
func (s *Store) Claimed(ctx context.Context, name string) (claimed bool, err error) {
	err = s.reader(ctx).query(`SELECT EXISTS (SELECT 1 FROM claims WHERE hash = $1)`, s.hash(name)).into(&claimed)
	return claimed, err
}

// DropExpiredClaims deletes the claims that have expired, in writes small enough to hold up no move.
func (s *Store) DropExpiredClaims(ctx context.Context, now time.Time) error {
	for {
		var due bool
		err := s.reader(ctx).query(`SELECT EXISTS (SELECT 1 FROM claims WHERE expires <= $1)`, millis(now)).into(&due)
		if err != nil || !due {
			return err
		}
		err = s.writeOne(ctx, func(q session) error {
			return q.exec(`DELETE FROM claims WHERE hash IN (SELECT hash FROM claims WHERE expires <= $1 LIMIT 200)`, millis(now))
		})
		if err != nil {
			return err
		}
	}
}
