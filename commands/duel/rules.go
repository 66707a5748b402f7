package duel

import (
	"errors"
	"time"

	"parlor/commands"
	"parlor/commands/outage"
	"parlor/commands/table"
	"parlor/engines/domain"
)

type rules[M any] struct{ *Duel[M] }

func (r rules[M]) Check(g Game[M]) error {
	s := g.State
	if err := r.match.Check(s.Match); err != nil {
		return err
	}
	needsTwo := s.Accepted || g.Ending == domain.Declined
	decided := r.match.Outcome(s.Match) != 0
	if len(g.Seats) > 2 || needsTwo && len(g.Seats) < 2 || s.Quitter < 0 || s.Quitter > 1 ||
		decided != (g.Ending == domain.PlayedOut) || !s.Accepted && r.outcome(g) != 0 {
		return errors.New("impossible duel")
	}
	return nil
}

func (rules[M]) IsPrivate(Game[M]) bool { return false }

func (r rules[M]) Deadline(g Game[M], now time.Time) time.Time {
	switch {
	case !g.State.Accepted:
		return now.Add(challengeLimit)
	case Solo(g.Header):
		return now.Add(table.IdleLimit)
	}
	at, _ := r.next(g)
	return at
}

func (r rules[M]) Expire(g Game[M], report outage.Report) Game[M] {
	if timed(g) {
		return r.runOut(g, report)
	}
	return g.Abandoned(g.State.Moved[0], report)
}

// outcome is how the game ended for seat 0, or 0 if it has no result.
func (r rules[M]) outcome(g Game[M]) domain.Outcome {
	switch {
	case g.Ending == domain.PlayedOut:
		return r.match.Outcome(g.State.Match)
	case g.Ending != domain.GivenUp && g.Ending != domain.TimedOut:
		return 0
	}
	return WonBy(1 - g.State.Quitter)
}

// WonBy returns seat 0's outcome of a game that a seat has won.
func WonBy(seat int) domain.Outcome { return [...]domain.Outcome{domain.Won, domain.Lost}[seat] }

// winner returns the seat that won, given seat 0's outcome. It is 0 for a draw.
func winner(outcome domain.Outcome) int {
	if outcome == domain.Lost {
		return 1
	}
	return 0
}

func (r rules[M]) Record(scope commands.Scope, g Game[M]) (_ *domain.Record, quota *domain.UsageKey) {
	outcome := r.outcome(g)
	if outcome == 0 {
		return nil, nil
	}
	first, second := g.Seats[winner(outcome)], g.Seats[1-winner(outcome)]
	results := []domain.Result{
		{Seat: first, Rival: second.Player, Outcome: domain.Won, Points: 1},
		{Seat: second, Rival: first.Player, Outcome: domain.Lost},
	}
	if outcome == domain.Drawn {
		results[0].Outcome, results[0].Points, results[1].Outcome = domain.Drawn, 0, domain.Drawn
	}
	switch {
	case !first.Player.IsMember():
		results = results[1:]
	case !second.Player.IsMember():
		results = results[:1]
	default:
		quota = table.DailyQuota(scope, g.Kind, first.Player, second.Player)
	}
	return &domain.Record{Results: results}, quota
}
