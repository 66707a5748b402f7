package storage

import (
	"context"
	"time"

	"parlor/engines/calendar"
	"parlor/engines/domain"
)

// ensureServer adds a server's row if it has none. Like restartAbsence, it counts as play there.
// The column's own default would read as a manager's choice of English.
const ensureServer = `
	INSERT INTO servers (id, league, language) VALUES ($1, $1, '')
	ON CONFLICT (id) DO UPDATE SET left_for = 0 WHERE servers.left_for <> 0`

// FindServer returns a server's settings.
func (s *Store) FindServer(ctx context.Context, id domain.ServerID) (domain.Server, error) {
	_, server, err := s.FindPreferences(ctx, domain.Nobody, id)
	return server, err
}

// ChangeServer changes a server's settings, and has the time of its daily post worked out anew.
func (s *Store) ChangeServer(ctx context.Context, id domain.ServerID, c domain.ServerChange, now time.Time) error {
	return s.writeExclusive(ctx, func(q *querier) error {
		q.queue(ensureServer, id)
		q.queue(`
			UPDATE servers SET language = coalesce($2, language), post_hour = coalesce($3, post_hour),
				post_channel = coalesce($4, post_channel), post_refused = post_refused AND $4 IS NULL,
				post_due = CASE WHEN coalesce($4, post_channel) > 0 THEN CAST($5 AS BIGINT) ELSE 0 END,
				post_active = CASE WHEN $4 IS NULL THEN post_active ELSE $5 END,
				post_role = coalesce($6, post_role), today_card = coalesce($7, today_card)
			WHERE id = $1`, id, c.Language, c.PostHour, c.PostChannel, millis(now), c.PostRole, c.TodayCard)
		q.queue(markCards+`server = $1`, id)
		if c.Zone == nil {
			return nil
		}
		return moveZone(q, id, c.Zone, now)
	})
}

// SetDiscordLanguage stores the language of a server's Discord locale, and has its cards follow.
func (s *Store) SetDiscordLanguage(ctx context.Context, id domain.ServerID, language string) error {
	return s.writeExclusive(ctx, func(q *querier) error {
		q.queueAll([]string{ensureServer, markCards + `server = $1`}, id)
		q.queue(`UPDATE servers SET discord_language = $2 WHERE id = $1`, id, language)
		return nil
	})
}

func moveZone(q *querier, id domain.ServerID, zone *time.Location, now time.Time) error {
	var played bool
	q.query(`SELECT EXISTS (SELECT 1 FROM dailies WHERE server = $1) OR EXISTS (SELECT 1 FROM members WHERE league = servers.league)
		FROM servers WHERE id = $1`, id).queueInto(&played)
	stored, err := readPreferences(q, domain.Nobody, id)
	if err != nil {
		return err
	}
	server := stored.server
	// A server that has never played has no day to protect, and takes the new zone's at once.
	moved := calendar.Calendar{Zone: zone}
	if played {
		moved = server.Calendar.Move(zone, now)
	}
	q.queue(`UPDATE servers SET zone = $2, held_day = $3, held_from = $4, held_until = $5 WHERE id = $1`,
		id, zone.String(), moved.Held, millis(moved.HeldFrom), millis(moved.HeldUntil))
	if !played {
		return nil
	}
	// Games and usage keys that were to expire when today closes follow it to its new closing time.
	q.queueAll([]string{
		`UPDATE claims SET expires = $3 WHERE server = $1 AND expires = $2`,
		`UPDATE games SET deadline = $3, due = $3, revision = revision + 1 WHERE server = $1 AND deadline = $2 AND due = $2 AND due > 0`,
	}, id, millis(server.Calendar.Close(moved.Held)), millis(moved.Close(moved.Held)))
	return nil
}
