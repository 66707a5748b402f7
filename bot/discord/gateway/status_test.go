package gateway

import (
	"testing"
	"time"

	"parlor/bot/discord/clock"
	"parlor/commands"
)

func at(seconds time.Duration) clock.Instant {
	return clock.Instant{Monotonic: seconds * time.Second, Wall: seconds * time.Second}
}

func TestUptime(t *testing.T) {
	stepped := func(i clock.Instant, by time.Duration) clock.Instant {
		i.Wall += by
		return i
	}
	// Each shard identifies at 1 and has a heartbeat acknowledged at 5.
	for name, c := range map[string]struct {
		then         func(*status)
		now          clock.Instant
		since, until time.Duration
	}{
		"healthy":          {func(s *status) { s.acknowledge(at(10), at(11)) }, at(12), 11, 2},
		"slow ack":         {func(s *status) { s.acknowledge(at(6), at(9)) }, at(10), 1, 4},
		"silent":           {func(*status) {}, at(13), 0, 8},
		"frozen":           {func(s *status) { s.acknowledge(at(25), at(25)) }, at(26), 1, 1},
		"quick resume":     {func(s *status) { s.disconnect(at(8)); s.connect(true, at(9), at(9)) }, at(10), 9, 1},
		"slow resume":      {func(s *status) { s.disconnect(at(6)); s.connect(true, at(9), at(9)) }, at(10), 1, 1},
		"new session":      {func(s *status) { s.disconnect(at(8)); s.connect(false, at(9), at(9)) }, at(10), 1, 1},
		"ack in a replay":  {func(s *status) { s.disconnect(at(6)); s.acknowledge(at(7), at(7)) }, at(7), 6, 2},
		"still offline":    {func(s *status) { s.disconnect(at(6)) }, at(9), 0, 4},
		"asleep":           {func(*status) {}, stepped(at(6), time.Hour), 0, 3601},
		"clock steps back": {func(*status) {}, stepped(at(6), -time.Hour), 5, 1},
		"one wrong reading": {func(s *status) {
			s.acknowledge(stepped(at(10), time.Hour), stepped(at(10), time.Hour))
			s.acknowledge(at(15), at(15))
		}, at(16), 6, 1},
	} {
		s := newStatus(Timing{Heartbeat: 5 * time.Second, Stall: 2 * time.Second}, at(0))
		s.connect(false, at(1), at(1))
		s.acknowledge(at(5), at(5))
		c.then(s)
		equal(t, name, s.uptime(c.now), commands.Uptime{Since: c.since * time.Second, Until: c.until * time.Second})
	}
}
