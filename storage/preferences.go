package storage

import (
	"context"
	"sync"
	"time"

	"parlor/engines/domain"
)

// FindPreferences returns the settings that a request is answered under: the defaults, where none are
// stored. They are read every time, so a change made through another process applies at once.
// A member's request also puts off the deletion of a server that the bot is not in.
func (s *Store) FindPreferences(ctx context.Context, player domain.UserID, server domain.ServerID) (domain.Settings, domain.Server, error) {
	stored, err := readPreferences(s.reader(ctx), player, server)
	if err == nil && stored.absent && player.IsMember() {
		err = s.restartAbsence(ctx, server)
	}
	return stored.player, stored.server, err
}

type preferences struct {
	player domain.Settings
	server domain.Server
	// absent is whether time has been counted towards the server's deletion.
	absent bool
}

// selectPreferences has a row for each of player $1's settings, or one with no name. Every row has server $2's columns.
var selectPreferences = `
	SELECT coalesce(name, ''), coalesce(value, ''), coalesce(league, $2),
		coalesce(language, ''), coalesce(discord_language, '` + domain.DefaultLanguage + `'), coalesce(zone, '` + domain.DefaultZone + `'),
		coalesce(held_day, 0), coalesce(held_from, 0), coalesce(held_until, 0), coalesce(left_for, 0) > 0,
		coalesce(today_card, TRUE), corrections
	FROM (SELECT 1) one LEFT JOIN servers ON id = $2 LEFT JOIN settings ON settings.player = ` + varying("$1")

func readPreferences(q *querier, player domain.UserID, server domain.ServerID) (preferences, error) {
	var p domain.Settings
	s := domain.Server{ID: server}
	var absent bool
	var name, value, zone string
	var heldFrom, heldUntil int64
	addSetting := func() {
		if name == "" {
			return
		}
		if p == nil {
			p = domain.Settings{}
		}
		p[name] = value
	}
	err := q.query(selectPreferences, player, server).
		each(addSetting, &name, &value, &s.League, &s.ChosenLanguage, &s.DiscordLanguage, &zone,
			&s.Calendar.Held, &heldFrom, &heldUntil, &absent, &s.TodayCard, (*correctionsColumn)(&s.Corrections))
	if err != nil {
		return preferences{}, err
	}
	s.Calendar.HeldFrom, s.Calendar.HeldUntil = fromMillis(heldFrom), fromMillis(heldUntil)
	s.Calendar.Zone, err = loadZone(zone)
	return preferences{p, s, absent}, err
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
