package wordle

import (
	"errors"
	"slices"
	"strings"
	"time"

	"parlor/commands"
	"parlor/commands/outage"
	"parlor/commands/table"
	"parlor/commands/text"
	"parlor/commands/view"
	"parlor/engines/domain"
	"parlor/engines/wordle"
	"parlor/engines/wordle/words"
)

func (c *command) Check(g game) error {
	s := g.State
	if err := s.Validate(); err != nil {
		return err
	}
	language := words.Find(s.Language)
	if language == nil || strings.ContainsFunc(s.Answer.String(), func(r rune) bool { return !slices.Contains(language.Alphabet, r) }) {
		return errors.New("unknown language or letter")
	}
	unseated := slices.ContainsFunc(s.By, func(seat int) bool { return seat < 0 || seat >= len(g.Seats) })
	if unseated || len(s.By) != len(s.Guesses) || len(s.Opened) != len(g.Seats) ||
		!slices.Contains(modes, s.Mode) || s.Over() != (g.Ending == domain.PlayedOut) {
		return errors.New("impossible game")
	}
	return nil
}

func (c *command) IsPrivate(g game) bool { return !g.Shared }

func (c *command) Deadline(g game, now time.Time) time.Time {
	if g.State.Mode.hasFixedWord() {
		return g.Deadline
	}
	return now.Add(table.IdleLimit)
}

func (c *command) Expire(g game, report outage.Report) game {
	// An outage may have swallowed a daily's first guess too.
	return g.Abandoned(g.State.begun() || g.State.Mode == daily && report.Outage, report)
}

func (c *command) Record(scope commands.Scope, g game) (_ *domain.Record, quota *domain.UsageKey) {
	s := g.State
	record := &domain.Record{Variant: variant(s.Mode, s.Language), Day: s.Day, Begun: s.Begun, HistoryOnly: g.Shared || s.Mode.isOnCard()}
	switch {
	case s.Mode == daily && g.Ending == domain.Interrupted:
		record.Results = []domain.Result{{Seat: g.Seats[0], Outcome: domain.Excused}}
		return record, nil
	case s.Unsaved, !decided(g.Header):
		return nil, nil
	case s.Mode == daily:
	case !s.begun():
		// Giving up is a first move too.
		record.Day, quota = scope.Today(), practiceQuota(scope, g)
	case closed(scope, s.Day):
		record.Day = scope.Today()
		// Otherwise a week's ranked games could be saved up and all won in the next.
		if g.Ranked && s.Won() {
			quota = practiceQuota(scope, g)
		}
	}
	record.Word, record.Tries, record.Results = s.Answer.String(), len(s.Guesses), results(g)
	return record, quota
}

func results(g game) []domain.Result {
	switch s := g.State; {
	case g.Shared:
		return g.SharedResults(s.solver(), 0)
	case s.Won():
		return []domain.Result{{Seat: g.Seats[0], Outcome: domain.Won, Points: wordle.Tries + 1 - len(s.Guesses)}}
	}
	return []domain.Result{{Seat: g.Seats[0], Outcome: domain.Lost}}
}

// Describe implements table.Describer.
func (*command) Describe(v view.View, g game) string {
	return commands.Dotted(v.Say(g.State.Mode.name()), text.LanguageTitle(g.State.Language)(v.Language))
}
