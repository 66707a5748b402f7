package wordle

import (
	"errors"
	"slices"
	"time"

	"parlor/commands"
	"parlor/commands/table"
	"parlor/engines/calendar"
	"parlor/engines/domain"
	"parlor/engines/wordle"
)

func (c *command) Check(g *game) error {
	s := g.State
	if err := s.Validate(); err != nil {
		return err
	}
	unseated := slices.ContainsFunc(s.By, func(seat int) bool { return seat < 0 || seat >= len(g.Seats) })
	if unseated || len(s.By) != len(s.Guesses) || len(s.Opened) != len(g.Seats) ||
		!slices.Contains(modes, s.Mode) || c.languages[s.Language] == nil || s.Over() != (g.Ending == domain.PlayedOut) {
		return errors.New("impossible game")
	}
	return nil
}

func (c *command) Private(g *game) bool { return !g.Shared }

func (c *command) Deadline(g *game, now time.Time) time.Time {
	if g.State.Mode == daily {
		return g.Deadline
	}
	return now.Add(table.IdleLimit)
}

func (c *command) Expire(g *game, e table.Expiry) {
	// An outage may have swallowed a daily's first guess too.
	table.Abandon(&g.Header, g.State.begun() || g.State.Mode == daily && e.Outage, e)
}

func (c *command) Record(t *turn) *domain.Record {
	s := &t.State
	switch {
	case s.Mode == daily && t.Ending == domain.Interrupted:
		return &domain.Record{
			Variant: variant(daily, s.Language), Day: s.Day, Results: []domain.Result{{Seat: t.Seats[0], Outcome: domain.Excused}},
		}
	case s.Unsaved, !decided(&t.Game):
		return nil
	}
	// Giving up before any guess is a first move too.
	begin(t)
	record := &domain.Record{
		Variant: variant(s.Mode, s.Language), Word: s.Answer.String(), Tries: len(s.Guesses), Day: s.Day, HistoryOnly: t.Shared,
	}
	if s.Mode != daily && closed(t.Request, s.Day) {
		record.Day = t.Request.Today()
		// Otherwise a week's ranked games could be saved up and all won in the next.
		if t.Ranked && s.Won() {
			t.RankWithinQuota(t.Seats[0].Player)
		}
	}
	switch {
	case t.Shared:
		record.Results = table.SharedResults(&t.Header, s.solver(), 0)
	case s.Won():
		record.Results = []domain.Result{{Seat: t.Seats[0], Outcome: domain.Won, Points: wordle.Tries + 1 - len(s.Guesses)}}
	default:
		record.Results = []domain.Result{{Seat: t.Seats[0], Outcome: domain.Lost}}
	}
	return record
}

// closed reports whether a day's results are final.
func closed(r *commands.Request, day calendar.Day) bool {
	return !r.Now.Before(r.Settings.Calendar.Close(day))
}
