package gateway

import (
	"sync"

	"parlor/bot/discord/clock"
	"parlor/commands"
)

// status is whether a shard is connected, and the period in which it is known to have missed no interaction.
type status struct {
	timing Timing

	mu     sync.Mutex
	online bool
	// disconnected is when the shard went offline.
	disconnected clock.Instant
	// lost is when an interaction may last have been lost.
	lost clock.Instant
	// confirmed is when the latest packet that Discord has answered was sent. Events come in order,
	// so all that were made before then have been received.
	confirmed clock.Instant
}

func newStatus(timing Timing, now clock.Instant) *status {
	return &status{timing: timing, disconnected: now, lost: now, confirmed: now}
}

// connect notes the answer to an identify or a resume. A new session has missed whatever came before it.
func (s *status) connect(resumed bool, sent, now clock.Instant) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !resumed || s.stalled(now) {
		s.lost = now
	}
	s.online, s.confirmed = true, sent
}

// acknowledge notes the answer to a heartbeat. While a resume replays events, it does not show that all have arrived.
func (s *status) acknowledge(sent, now clock.Instant) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.online {
		return
	}
	if s.stalled(now) || now.AtMostSince(sent) > s.timing.Stall {
		s.lost = now
	}
	s.confirmed = sent
}

func (s *status) disconnect(now clock.Instant) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.online {
		s.online, s.disconnected = false, now
	}
}

func (s *status) isOnline() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.online
}

func (s *status) lastConfirmed() clock.Instant {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.confirmed
}

func (s *status) uptime(now clock.Instant) commands.Uptime {
	s.mu.Lock()
	defer s.mu.Unlock()
	uptime := commands.Uptime{Until: max(0, now.AtMostSince(s.confirmed))}
	if !s.stalled(now) {
		uptime.Since = max(0, now.AtLeastSince(s.lost))
	}
	return uptime
}

// stalled reports whether events are being held up for longer than an interaction can wait.
func (s *status) stalled(now clock.Instant) bool {
	return now.AtMostSince(s.confirmed) > s.timing.Heartbeat+s.timing.Stall ||
		!s.online && now.AtMostSince(s.disconnected) > s.timing.Stall
}
