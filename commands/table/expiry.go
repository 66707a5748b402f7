package table

import (
	"context"
	"time"

	"parlor/commands"
	"parlor/commands/outage"
	"parlor/engines/domain"
)

const (
	// SetAsideFor is how long a game that this build cannot read waits for one that can.
	SetAsideFor = 24 * time.Hour
	// backgroundTimeout bounds background work's wait for one game.
	backgroundTimeout = 5 * time.Second
)

// misdated reports whether a deadline is further off than any game sets one, so that it must
// have come from a wrong clock.
func misdated(deadline, now time.Time) bool { return deadline.Sub(now) > domain.FurthestDue }

// expireIfDue ends a game that has run out of time. It is a move like any other, dated at the deadline.
func (t *Table[S]) expireIfDue(ctx context.Context, scope commands.Scope, s *slot[S]) error {
	atDeadline := commands.Scope{Server: scope.Server, Now: s.game.Deadline}
	var report outage.Report
	switch {
	case s.game.IsDue(scope.Now):
		report = t.env.Outages.Report(s.game.Deadline)
	case !s.game.Over() && misdated(s.game.Deadline, scope.Now):
		atDeadline, report = scope, outage.Report{Confirmed: true, Outage: true, BackAt: scope.Now}
	default:
		return nil
	}
	done, err := t.commit(ctx, atDeadline, s, domain.Nobody, Step[S]{Game: t.rules.Expire(*s.game, report)})
	if done.changed {
		t.redrawLater(s, done.Game, scope.Now)
	}
	return err
}

// Expire ends a game if it has run out of time, or deletes a finished one that is no longer kept.
func (t *Table[S]) Expire(ctx context.Context, due domain.DueGame, now time.Time) error {
	g, err := t.inBackground(ctx, due, now, func(_ *slot[S], g Game[S]) Game[S] { return g })
	switch {
	case err != nil:
		return err
	case g.Over() && !g.Deadline.IsZero() && (!now.Before(g.Deadline) || misdated(g.Deadline, now)):
		return t.env.Store.DeleteGame(ctx, g.ID)
	case g.Deadline.After(now):
		return t.env.Store.Postpone(ctx, g.ID)
	}
	return nil
}

// Evict frees the memory of overdue games that no sweep will reach: those ended or deleted from elsewhere.
func (t *Table[S]) Evict(now time.Time) { t.slots.evict(now.Add(-time.Minute)) }

// inBackground changes a game under its lock, with no request and no reply.
func (t *Table[S]) inBackground(ctx context.Context, due domain.DueGame, now time.Time, change func(*slot[S], Game[S]) Game[S]) (Game[S], error) {
	ctx, cancel := context.WithTimeout(ctx, backgroundTimeout)
	defer cancel()
	_, server, err := t.env.Store.FindPreferences(ctx, domain.Nobody, due.Server)
	if err != nil {
		return Game[S]{}, err
	}
	var done committed[S]
	err = t.slots.locked(ctx, due.ID, func(s *slot[S]) (err error) {
		done, err = t.advance(ctx, commands.Scope{Server: server, Now: now}, s, domain.Nobody, func(g Game[S]) (Step[S], error) {
			return Step[S]{Game: change(s, g)}, nil
		})
		return err
	})
	return done.Game, err
}
