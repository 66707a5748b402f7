package storage

import (
	"context"
	"time"

	"parlor/engines/calendar"
)

// Post is where and when a server gets its daily post, and how far the latest one got.
type Post struct {
	// Channel is 0 while the post is off.
	Channel ChannelID
	Hour    int
	// Due is when to look at the post again.
	Due time.Time
	// Day is the latest day whose post was begun.
	Day calendar.Day
	// Begun is when that was, and zero once the post is settled.
	Begun time.Time
	// Refused is whether Discord refused it for good.
	Refused bool
}

// Post returns a server's daily post.
func (s *Store) Post(ctx context.Context, id ServerID) (Post, error) {
	p := Post{Hour: 9}
	var due, begun int64
	err := s.reader(ctx).query(`
		SELECT post_channel, post_hour, post_due, post_day, post_begun, post_refused FROM servers WHERE id = $1`, id).
		intoIfAny(&p.Channel, &p.Hour, &due, &p.Day, &begun, &p.Refused)
	p.Due, p.Begun = fromMillis(due), fromMillis(begun)
	return p, err
}

// DuePosts lists the shards' servers whose post needs looking at.
func (s *Store) DuePosts(ctx context.Context, shards Shards, now time.Time) ([]ServerID, error) {
	return column[ServerID](s.reader(ctx).query(`
		SELECT id FROM servers WHERE post_due > 0 AND post_due <= $1 AND left_at = 0 AND `+shards.owns("id")+`
		UNION ALL
		SELECT id FROM servers WHERE post_due > $2 AND post_due > 0 AND left_at = 0 AND `+shards.owns("id"),
		millis(now), millis(now.Add(FurthestDue))))
}

// AdvancePost replaces a post's progress. It returns ErrConflict if another process, or a change
// of settings, has moved it since it was read.
func (s *Store) AdvancePost(ctx context.Context, id ServerID, read, next Post) error {
	return s.writeOne(ctx, func(q session) error {
		return q.change(ErrConflict, `
			UPDATE servers SET post_due = $3, post_day = $4, post_begun = $5, post_refused = $6
			WHERE id = $1 AND post_due = $2`,
			id, millis(read.Due), millis(next.Due), next.Day, millis(next.Begun), next.Refused)
	})
}
