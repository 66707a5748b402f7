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
	var wait time.Duration
	err := s.write(ctx, func(q querier) error {
		now := time.Now()
		taken, err := q.execCount(`
			INSERT INTO leases (name, owner, expires) VALUES ($1, $2, $3)
			ON CONFLICT (name) DO UPDATE SET owner = $2, expires = $3
			WHERE leases.owner = $2 OR leases.expires <= $4 OR leases.expires > $5`,
			name, owner, millis(now.Add(length)), millis(now), millis(now.Add(length+leaseSlack)))
		if err != nil || taken == 1 {
			return err
		}
		var expires int64
		err = q.query(`SELECT expires FROM leases WHERE name = $1`, name).into(&expires)
		wait = max(time.Millisecond, fromMillis(expires).Sub(now))
		return err
	})
	if err != nil {
		return 0, err
	}
	return wait, nil
}
