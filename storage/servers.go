package storage

import (
	"context"
	"sync"
	"time"

	"parlor/engines/calendar"
)

// Server is what every game in a server follows.
type Server struct {
	ID       ServerID
	League   LeagueID
	Language string
	Calendar calendar.Calendar
}

// ensureServer also notes that the bot is in the server, whatever was thought before.
const ensureServer = `
	INSERT INTO servers (id, league) VALUES ($1, $1)
	ON CONFLICT (id) DO UPDATE SET left_at = 0 WHERE servers.left_at > 0`

// Server returns a server's settings, which are the defaults if it has set none.
func (s *Store) Server(ctx context.Context, id ServerID) (Server, error) {
	return readServer(s.reader(ctx), id)
}

func readServer(q session, id ServerID) (Server, error) {
	server := Server{ID: id, League: LeagueID(id), Language: "en"}
	zone := "UTC"
	var heldFrom, heldUntil int64
	err := q.query(`SELECT league, language, zone, held_day, held_from, held_until FROM servers WHERE id = $1`, id).
		each(func() {}, &server.League, &server.Language, &zone, &server.Calendar.Held, &heldFrom, &heldUntil)
	if err != nil {
		return Server{}, err
	}
	server.Calendar.HeldFrom, server.Calendar.HeldUntil = fromMillis(heldFrom), fromMillis(heldUntil)
	server.Calendar.Zone, err = loadZone(zone)
	return server, err
}

// zones holds the locations loaded so far, since the standard library parses one anew each time.
var zones sync.Map

func loadZone(name string) (*time.Location, error) {
	if zone, known := zones.Load(name); known {
		return zone.(*time.Location), nil
	}
	zone, err := time.LoadLocation(name)
	if err == nil {
		zones.Store(name, zone)
	}
	return zone, err
}

// ServerChange sets the settings that are not nil, and leaves the others as they are.
type ServerChange struct {
	Language *string
	Zone     *time.Location
	// PostChannel turns the daily post off when it points at 0.
	PostChannel *ChannelID
	PostHour    *int
}

// ChangeServer changes a server's settings, and has the time of its daily post worked out anew.
func (s *Store) ChangeServer(ctx context.Context, id ServerID, c ServerChange, now time.Time) error {
	return s.write(ctx, func(q session) error {
		if err := q.exec(ensureServer, id); err != nil {
			return err
		}
		err := q.exec(`
			UPDATE servers SET language = coalesce($2, language), post_hour = coalesce($3, post_hour),
				post_channel = coalesce($4, post_channel), post_refused = post_refused AND $4 IS NULL,
				post_due = CASE WHEN coalesce($4, post_channel) > 0 THEN CAST($5 AS BIGINT) ELSE 0 END
			WHERE id = $1`, id, c.Language, c.PostHour, c.PostChannel, millis(now))
		if err != nil || c.Zone == nil {
			return err
		}
		return moveZone(q, id, c.Zone, now)
	})
}

func moveZone(q session, id ServerID, zone *time.Location, now time.Time) error {
	server, err := readServer(q, id)
	if err != nil {
		return err
	}
	var played bool
	err = q.query(`SELECT EXISTS (SELECT 1 FROM dailies WHERE server = $1) OR EXISTS (SELECT 1 FROM members WHERE league = $2)`,
		id, server.League).into(&played)
	if err != nil {
		return err
	}
	// A server that has never played has no day to protect, and takes the new zone's at once.
	moved := calendar.Calendar{Zone: zone}
	if played {
		moved = server.Calendar.Move(zone, now)
	}
	err = q.exec(`UPDATE servers SET zone = $2, held_day = $3, held_from = $4, held_until = $5 WHERE id = $1`,
		id, zone.String(), moved.Held, millis(moved.HeldFrom), millis(moved.HeldUntil))
	if err != nil || !played {
		return err
	}
	// Whatever was to close with today closes with its new end.
	return q.execAll([]string{
		`UPDATE claims SET expires = $3 WHERE server = $1 AND expires = $2`,
		`UPDATE games SET deadline = $3, revision = revision + 1 WHERE server = $1 AND deadline = $2 AND deadline > 0`,
	}, id, millis(server.Calendar.Close(moved.Held)), millis(moved.Close(moved.Held)))
}
