package storage

import (
	"context"
	"time"

	"parlor/engines/domain"
)

// FindPost returns a server's daily post.
func (s *Store) FindPost(ctx context.Context, id domain.ServerID) (domain.DailyPost, error) {
	p := domain.DailyPost{Hour: domain.DefaultPostHour}
	var due, begun, active int64
	err := s.reader(ctx).query(`
		SELECT post_channel, post_hour, post_due, post_day, post_begun, post_refused, post_role, post_active
		FROM servers WHERE id = $1`, id).
		intoIfAny(&p.Channel, &p.Hour, &due, &p.Day, &begun, &p.Refused, &p.Role, &active)
	p.Due, p.Begun, p.Active = fromMillis(due), fromMillis(begun), fromMillis(active)
	return p, err
}

// ListDuePosts lists the shards' servers whose post needs looking at.
func (s *Store) ListDuePosts(ctx context.Context, shards domain.Shards, now time.Time) ([]domain.ServerID, error) {
	return column[domain.ServerID](s.reader(ctx).query(`
		SELECT id FROM servers WHERE post_due > 0 AND post_due <= $1 AND left_at = 0 AND `+inShards(shards, "id")+`
		UNION ALL
		SELECT id FROM servers WHERE post_due > $2 AND post_due > 0 AND left_at = 0 AND `+inShards(shards, "id"),
		millis(now), millis(now.Add(domain.FurthestDue))))
}

// AdvancePost replaces a post's progress. It returns ErrConflict if another process, or a change
// of settings, has moved it since it was read.
func (s *Store) AdvancePost(ctx context.Context, id domain.ServerID, read, next domain.DailyPost) error {
	return s.execOrFail(ctx, domain.ErrConflict, `
			UPDATE servers SET post_due = $3, post_day = $4, post_begun = $5, post_refused = $6, post_active = $7
			WHERE id = $1 AND post_due = $2`,
		id, millis(read.Due), millis(next.Due), next.Day, millis(next.Begun), next.Refused, millis(next.Active))
}
