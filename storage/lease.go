package storage

import (
	"context"
	"time"
)

// leaseSlack is by how much another's lease may outlast the one that is asked for. One that ends
// later was written under a wrong clock, and is void.
const leaseSlack = 5 * time.Minute

// TakeLease gives owner the named lease for a while, or renews it. If another owner has it, TakeLease
// returns how long that will last; otherwise 0.
func (s *Store) TakeLease(ctx context.Context, name, owner string, length time.Duration) (time.Duration, error) {
	now := time.Now()
	var holder string
	var expires int64
	err := s.write(ctx, func(q *querier) error {
		q.queue(`
			INSERT INTO leases (name, owner, expires) VALUES ($1, $2, $3)
			ON CONFLICT (name) DO UPDATE SET owner = $2, expires = $3
			WHERE leases.owner = $2 OR leases.expires <= $4 OR leases.expires > $5`,
			name, owner, millis(now.Add(length)), millis(now), millis(now.Add(length+leaseSlack)))
		q.query(`SELECT owner, expires FROM leases WHERE name = $1`, name).queueInto(&holder, &expires)
		return nil
	})
	if err != nil || holder == owner {
		return 0, err
	}
	return max(time.Millisecond, fromMillis(expires).Sub(now)), nil
}
