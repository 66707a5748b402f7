package duel

import (
	"time"

	"parlor/commands/outage"
	"parlor/engines/domain"
)

const (
	// pingAfter is how long a member may think before they are pinged.
	pingAfter = 2 * time.Minute
	// moveLimit is how long they have once the ping is delivered.
	moveLimit = 30 * time.Minute
)

// Ping is how far a turn's one ping has come. Its values are stored.
type Ping uint8

const (
	notSent Ping = iota
	sent
	delivered
)

// Clock is one seat's time for the turn under way.
type Clock struct {
	// Due is when to ping and, after that, when time runs out, in Unix milliseconds.
	// At 0 it is the game's deadline.
	Due  int64 `json:"due,omitempty"`
	Ping Ping  `json:"ping,omitempty"`
}

// beginTurn starts both clocks. Whoever has waited long for the mover has probably looked away,
// and is pinged at once.
func (s *State[M]) beginTurn(mover int, now time.Time) {
	s.Clocks[mover] = Clock{Due: now.Add(pingAfter).UnixMilli()}
	s.Clocks[1-mover] = s.Clocks[mover]
	if s.TurnBegan != 0 && now.Sub(time.UnixMilli(s.TurnBegan)) > pingAfter {
		s.Clocks[1-mover].Due = now.UnixMilli()
	}
	s.TurnBegan = now.UnixMilli()
}

// timed reports whether a game is under way between members.
func timed[M any](g Game[M]) bool { return g.State.Accepted && !g.Over() && !Solo(g.Header) }

// owing lists the seats that the game waits for.
func (r rules[M]) owing(g Game[M]) (seats []int) {
	for seat := range g.State.Clocks {
		if r.match.AwaitsMove(g.State.Match, seat) {
			seats = append(seats, seat)
		}
	}
	return seats
}

func due[M any](g Game[M], seat int) time.Time {
	if at := g.State.Clocks[seat].Due; at != 0 {
		return time.UnixMilli(at)
	}
	return g.Deadline
}

// next returns the time of the next ping or, if all have been sent, when the last clock runs out.
func (r rules[M]) next(g Game[M]) (at time.Time, isPing bool) {
	var ping, end time.Time
	for _, seat := range r.owing(g) {
		switch at := due(g, seat); {
		case g.State.Clocks[seat].Ping == notSent && (ping.IsZero() || at.Before(ping)):
			ping = at
		case at.After(end):
			end = at
		}
	}
	if ping.IsZero() {
		return end, false
	}
	return ping, true
}

// Remind implements table.Reminders.
func (r rules[M]) Remind(g Game[M], now time.Time) (_ Game[M], members []domain.UserID) {
	if !timed(g) {
		return g, nil
	}
	for _, seat := range r.owing(g) {
		if g.State.Clocks[seat].Ping == notSent && !now.Before(due(g, seat)) {
			g.State.Clocks[seat] = Clock{now.Add(moveLimit).UnixMilli(), sent}
			members = append(members, g.Seats[seat].Player)
		}
	}
	return g, members
}

// Reminded implements table.Reminders.
func (rules[M]) Reminded(g Game[M], sentAt, deliveredAt time.Time) Game[M] {
	for seat, clock := range g.State.Clocks {
		if clock == (Clock{sentAt.Add(moveLimit).UnixMilli(), sent}) {
			g.State.Clocks[seat] = Clock{deliveredAt.Add(moveLimit).UnixMilli(), delivered}
		}
	}
	return g
}

// runOut is Expire for a game under way between members.
func (r rules[M]) runOut(g Game[M], report outage.Report) Game[M] {
	s, owing := &g.State, r.owing(g)
	_, isPing := r.next(g)
	switch {
	case isPing && report.Outage && report.BackAt.Before(g.Deadline.Add(-domain.FurthestDue)):
		// The clocks were started at a wrong time.
		s.Clocks = [2]Clock{{Due: report.BackAt.UnixMilli()}, {Due: report.BackAt.UnixMilli()}}
	case isPing, !report.Confirmed:
	case report.Outage:
		for _, seat := range owing {
			s.Clocks[seat].Due = report.BackAt.Add(moveLimit).UnixMilli()
		}
	default:
		// Only a player who has shown up and been told can forfeit, and only by keeping the other waiting.
		s.Quitter = owing[0]
		return g.Abandoned(len(owing) == 1 && s.Moved[s.Quitter] && s.Clocks[s.Quitter].Ping == delivered, report)
	}
	return g
}
