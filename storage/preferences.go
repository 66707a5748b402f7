package storage

import (
	"context"
	"sync"
	"time"
)

// Preferences returns the settings that a request is answered under: the defaults, where none are
// stored. They are read every time, so a change made through another process holds at once.
// A member's request also puts off the deletion of a server that the bot is not in.
func (s *Store) Preferences(ctx context.Context, player UserID, server ServerID) (Player, Server, error) {
	stored, err := readPreferences(s.reader(ctx), player, server)
	if err == nil && stored.counting && player.IsMember() {
		err = s.notePlay(ctx, server)
	}
	return stored.player, stored.server, err
}

type preferences struct {
	player Player
	server Server
	// counting is whether time has been counted towards the server's deletion.
	counting bool
}

func readPreferences(q session, player UserID, server ServerID) (preferences, error) {
	p, s := Player{}, Server{ID: server}
	var counting bool
	var zone string
	var heldFrom, heldUntil int64
	err := q.query(`
		SELECT coalesce(p.language, ''), coalesce(color_blind, FALSE), coalesce(sign, ''),
			coalesce(refuses_challenges, FALSE), coalesce(wordle_language, ''), coalesce(wordle_hard, FALSE),
			coalesce(league, $2), coalesce(s.language, 'en'), coalesce(zone, 'UTC'),
			coalesce(held_day, 0), coalesce(held_from, 0), coalesce(held_until, 0), coalesce(left_for, 0) > 0
		FROM (SELECT 1) one LEFT JOIN players p ON p.id = $1 LEFT JOIN servers s ON s.id = $2`, player, server).
		into(&p.Language, &p.ColorBlind, &p.Sign, &p.RefusesChallenges, &p.WordleLanguage, &p.WordleHard,
			&s.League, &s.Language, &zone, &s.Calendar.Held, &heldFrom, &heldUntil, &counting)
	if err != nil {
		return preferences{}, err
	}
	s.Calendar.HeldFrom, s.Calendar.HeldUntil = fromMillis(heldFrom), fromMillis(heldUntil)
	s.Calendar.Zone, err = loadZone(zone)
	return preferences{p, s, counting}, err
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
