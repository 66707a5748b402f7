package storage

import (
	"context"
	"time"
)

// KeptAfterLeaving is how long a server's data outlives the bot's removal from it.
const KeptAfterLeaving = 30 * 24 * time.Hour

const (
	markLeft   = `UPDATE servers SET left_at = $2 WHERE id = $1 AND left_at = 0`
	markJoined = `UPDATE servers SET left_at = 0 WHERE id = $1 AND left_at > 0`
)

// Left notes that the bot was removed from a server.
func (s *Store) Left(ctx context.Context, id ServerID, now time.Time) error {
	return s.writeOne(ctx, func(q session) error { return q.exec(markLeft, id, millis(now)) })
}

// Joined notes that the bot is in a server, which calls off the deletion of its data.
func (s *Store) Joined(ctx context.Context, id ServerID) error {
	// Discord announces every server at each connection, and nearly none needs a write.
	var left bool
	err := s.reader(ctx).query(`SELECT left_at > 0 FROM servers WHERE id = $1`, id).intoIfAny(&left)
	if err != nil || !left {
		return err
	}
	return s.writeOne(ctx, func(q session) error { return q.exec(markJoined, id) })
}

// Present takes the full list of the shards' servers, and so finds those that removed the bot,
// or added it back, while it was not running.
func (s *Store) Present(ctx context.Context, shards Shards, servers []ServerID, now time.Time) error {
	present := make(map[ServerID]bool, len(servers))
	for _, id := range servers {
		present[id] = true
	}
	var id ServerID
	var left bool
	var changed []ServerID
	err := s.reader(ctx).query(`SELECT id, left_at > 0 FROM servers WHERE id > 0 AND `+shards.owns("id")).each(func() {
		if left == present[id] {
			changed = append(changed, id)
		}
	}, &id, &left)
	if err != nil {
		return err
	}
	for _, id := range changed {
		if present[id] {
			err = s.Joined(ctx, id)
		} else {
			err = s.Left(ctx, id, now)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// DropLeftServers deletes the data of servers that removed the bot long enough ago.
// Their open games have expired by then; their results are left to Purge.
func (s *Store) DropLeftServers(ctx context.Context, shards Shards, now time.Time) error {
	cutoff := millis(now.Add(-KeptAfterLeaving))
	due, err := column[ServerID](s.reader(ctx).query(
		`SELECT id FROM servers WHERE left_at > 0 AND left_at <= $1 AND `+shards.owns("id"), cutoff))
	if err != nil {
		return err
	}
	for _, id := range due {
		err := s.write(ctx, func(q session) error {
			leagues, err := column[LeagueID](q.query(
				`DELETE FROM servers WHERE id = $1 AND left_at > 0 AND left_at <= $2 RETURNING league`, id, cutoff))
			if err != nil || len(leagues) == 0 {
				return err
			}
			if err := q.exec(`DELETE FROM dailies WHERE server = $1`, id); err != nil {
				return err
			}
			return purge{league: leagues[0]}.queue(q)
		})
		if err != nil {
			return err
		}
	}
	return nil
}
