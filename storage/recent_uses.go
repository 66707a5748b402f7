package storage

import (
	"context"
	"time"

	"parlor/engines/domain"
)

// maxRecentUses is how many uses of one name are kept at a time. It is a power of two.
const maxRecentUses = 16

// useHashes returns the range of hashes that a name's uses take. Each use is a usage key of its
// own, so that it expires by itself.
func (s *Store) useHashes(name string) (first, last int64) {
	first = s.hash(name) &^ (maxRecentUses - 1)
	return first, first + maxRecentUses - 1
}

// AddUse notes a use of a name until it expires. It returns how many uses have not expired,
// this one included, up to maxRecentUses.
func (s *Store) AddUse(ctx context.Context, use domain.UsageKey, now time.Time) (int, error) {
	first, last := s.useHashes(use.Name)
	var uses int
	err := s.write(ctx, func(q querier) error {
		for i := range int64(maxRecentUses) {
			added, err := q.execCount(`
				INSERT INTO claims (hash, server, used, expires) VALUES ($1, 0, 1, $2)
				ON CONFLICT (hash) DO UPDATE SET expires = $2 WHERE claims.expires <= $3`,
				first+i, millis(use.Expires), millis(now))
			if err != nil {
				return err
			}
			if added > 0 {
				break
			}
		}
		return q.query(`SELECT count(*) FROM claims WHERE hash BETWEEN $1 AND $2 AND expires > $3`,
			first, last, millis(now)).into(&uses)
	})
	if err != nil {
		return 0, err
	}
	return uses, nil
}

// RemoveUse takes back one use that AddUse noted.
func (s *Store) RemoveUse(ctx context.Context, use domain.UsageKey) error {
	first, last := s.useHashes(use.Name)
	return s.writeOne(ctx, func(q querier) error {
		return q.exec(`
			DELETE FROM claims WHERE hash = (SELECT min(hash) FROM claims WHERE hash BETWEEN $1 AND $2 AND expires = $3)`,
			first, last, millis(use.Expires))
	})
}
