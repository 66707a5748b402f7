package storage

import (
	"context"
	"time"

	"parlor/engines/domain"
)

// MarkServerLeft notes that the bot was removed from a server, which begins the count towards its deletion.
func (s *Store) MarkServerLeft(ctx context.Context, id domain.ServerID, now time.Time) error {
	changed, err := s.updateServer(ctx, `UPDATE servers SET left_at = $2, left_for = 0 WHERE id = $1 AND left_at = 0`, id, leftAt(now))
	if changed {
		s.Log.Info("the bot is not in this server, so its data will be deleted unless somebody plays there",
			"server", id, "in_days", int(KeptAfterLeaving.Hours()/24))
	}
	return err
}

// MarkServerJoined notes that the bot is in a server, which calls off the deletion of its data.
func (s *Store) MarkServerJoined(ctx context.Context, id domain.ServerID) error {
	// Discord announces every server at each connection, and nearly none needs a write.
	var left bool
	err := s.reader(ctx).query(`SELECT left_at > 0 FROM servers WHERE id = $1`, id).intoIfAny(&left)
	if err != nil || !left {
		return err
	}
	changed, err := s.updateServer(ctx, `UPDATE servers SET left_at = 0, left_for = 0 WHERE id = $1 AND left_at > 0`, id)
	if changed {
		s.Log.Info("the bot is back in this server, so its data is kept", "server", id)
	}
	return err
}

// updateServer runs one statement and reports whether it changed a server.
func (s *Store) updateServer(ctx context.Context, statement string, args ...any) (bool, error) {
	var changed bool
	err := s.write(ctx, func(q *querier) error {
		q.query(statement+` RETURNING TRUE`, args...).queueInto(&changed)
		return nil
	})
	return err == nil && changed, err
}

// SyncServers takes the full list of the shards' servers, and so finds those that removed the bot,
// or added it back, while it was not running.
func (s *Store) SyncServers(ctx context.Context, shards domain.Shards, servers []domain.ServerID, now time.Time) error {
	present := make(map[domain.ServerID]bool, len(servers))
	for _, id := range servers {
		present[id] = true
	}
	var id domain.ServerID
	var left bool
	var changed []domain.ServerID
	err := s.reader(ctx).query(`SELECT id, left_at > 0 FROM servers WHERE id > 0`).each(func() {
		// Marked as left but present, or the other way round.
		if shards.Owns(id) && left == present[id] {
			changed = append(changed, id)
		}
	}, &id, &left)
	if err != nil {
		return err
	}
	for _, id := range changed {
		if present[id] {
			err = s.MarkServerJoined(ctx, id)
		} else {
			err = s.MarkServerLeft(ctx, id, now)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
