package storage

import (
	"fmt"

	"parlor/engines/domain"
)

// Each challenge that has not been accepted is a usage key of its own, so that it expires by itself.
// Those from one member to another take a range of hashes.

// mostChallenges is the size of that range, and a power of two.
const mostChallenges = 16

func (s *Store) challengeHashes(c *domain.Challenge) (first, last int64) {
	first = s.hash(fmt.Sprint("challenge ", c.Server, c.From, c.To)) &^ (mostChallenges - 1)
	return first, first + mostChallenges - 1
}

// countChallenges forgets the challenge that a change accepts, and notes the one that it makes.
// It then counts that member's challenges to the other, up to mostChallenges.
func (s *Store) countChallenges(q *querier, c *domain.Change, unaccepted *int) {
	if c.Accepted != nil {
		first, last := s.challengeHashes(c.Accepted)
		q.queue(`DELETE FROM claims WHERE hash = (SELECT min(hash) FROM claims WHERE hash BETWEEN $1 AND $2 AND expires = $3)`,
			first, last, millis(c.Accepted.Expires()))
	}
	if c.Challenge == nil {
		return
	}
	first, last := s.challengeHashes(c.Challenge)
	made := millis(c.Challenge.Made)
	// Writing the first hash, as expired if it is new, makes simultaneous challenges take turns.
	q.queue(addKey+`UPDATE SET used = 1`, first, 0, made)
	// The first free hash is the range's first, or follows one that is taken.
	q.queue(`
		INSERT INTO claims (hash, server, used, expires)
		SELECT free, 0, 1, $4 FROM (SELECT CAST($1 AS BIGINT) AS free UNION ALL SELECT hash + 1 FROM claims WHERE hash >= $1 AND hash < $2) hashes
		WHERE coalesce((SELECT expires FROM claims WHERE hash = free), 0) <= $3 ORDER BY free LIMIT 1
		ON CONFLICT (hash) DO UPDATE SET expires = $4`, first, last, made, millis(c.Challenge.Expires()))
	q.query(`SELECT count(*) FROM claims WHERE hash BETWEEN $1 AND $2 AND expires > $3`, first, last, made).queueInto(unaccepted)
}
