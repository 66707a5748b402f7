package table

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"parlor/commands"
	"parlor/engines/domain"
)

const (
	// attempts bounds the retries of a move that keeps losing to another process.
	attempts = 8
	// keptUnrecorded is how long a game without results stays, for the buttons of its last board.
	keptUnrecorded = 24 * time.Hour
)

// update is a Move that need not come from a request.
type update[S any] func(Game[S]) (Step[S], error)

// committed is a step once it is stored. If it changed nothing, nothing was written.
type committed[S any] struct {
	Step[S]
	changed bool
}

// advance updates the game in a locked slot, after expiring it if it is due.
// It tries again whenever another process turns out to have changed the game.
func (t *Table[S]) advance(ctx context.Context, scope commands.Scope, s *slot[S], player domain.UserID, do update[S]) (committed[S], error) {
	for range attempts {
		done, err := t.attempt(ctx, scope, s, player, do)
		if !errors.Is(err, domain.ErrConflict) {
			return done, err
		}
		s.game = nil
	}
	return committed[S]{}, errBusy
}

func (t *Table[S]) attempt(ctx context.Context, scope commands.Scope, s *slot[S], player domain.UserID, do update[S]) (done committed[S], err error) {
	fromMemory := s.game != nil
	if err := t.fill(ctx, scope.Server.ID, s); err != nil {
		return done, err
	}
	if err := t.expireIfDue(ctx, scope, s); err != nil {
		return done, err
	}
	step, refusal := do(*s.game)
	if refusal == nil {
		done, err = t.commit(ctx, scope, s, player, step)
		if done.changed || err != nil {
			return done, err
		}
	}
	// A write checks the revision by itself. Any other answer from memory has to ask.
	if fromMemory {
		revision, err := t.env.Store.FindRevision(ctx, s.id)
		if err != nil {
			return done, err
		}
		if revision != s.game.Revision {
			return done, domain.ErrConflict
		}
	}
	return done, refusal
}

// commit stores a step and then remembers it. Its settings are the given player's.
func (t *Table[S]) commit(ctx context.Context, scope commands.Scope, s *slot[S], player domain.UserID, step Step[S]) (committed[S], error) {
	var before domain.Header
	if s.game != nil {
		before = s.game.Header
	}
	g := step.Game
	state, err := json.Marshal(&g.State)
	if err != nil {
		return committed[S]{}, err
	}
	stateDigest := digest(state)
	moved := stateDigest != s.digest
	if !moved && g.Ending == before.Ending && slices.Equal(g.Seats, before.Seats) && len(step.Settings) == 0 {
		return committed[S]{Step: step}, nil
	}

	change := domain.Change{
		NewSeats: len(g.Seats) - len(before.Seats), Renamed: renamedSeats(before.Seats, g.Seats),
		ActiveKeys: step.ActiveKeys, Once: step.Once, Quota: step.Quota, Player: player, Settings: step.Settings,
		Challenge: step.Challenge, Accepted: step.Accepted,
	}
	if !before.Over() {
		change.Card = t.card(scope, step)
	}
	switch {
	case g.Over() && !before.Over():
		record, quota := t.record(scope, g)
		change.Record, change.Quota, g.Deadline = record, cmp.Or(change.Quota, quota), time.Time{}
		if record == nil {
			g.Deadline = scope.Now.Add(keptUnrecorded)
		}
	case !g.Over() && moved:
		g.Deadline = t.rules.Deadline(g, scope.Now)
	}
	// Round drops the monotonic reading, which a stored deadline does not have either.
	g.Deadline, g.Revision, g.Message = g.Deadline.Round(0), g.Revision+1, s.newestMessage()
	change.Game = domain.StoredGame{Header: g.Header, State: state}
	change.KeepsDue = !g.Over() && !g.Deadline.Before(before.Deadline)

	saved, err := t.env.Store.SaveChange(ctx, change)
	if errors.Is(err, domain.ErrUnavailable) {
		// The write may have gone through all the same.
		s.game = nil
		s.revision.Store(g.Revision)
		t.env.Outages.Note()
		t.redrawLater(s, g, scope.Now.Add(redrawDelay))
	}
	if err != nil {
		return committed[S]{}, err
	}
	g.Ranked, step.pinged = saved.Ranked, step.Challenge.Pinged(saved.Unaccepted)
	s.game, s.digest, step.Game = &g, stateDigest, g
	s.revision.Store(g.Revision)
	if g.Message == s.newestMessage() {
		t.env.NewMessages.Cancel(s.id)
	}
	return committed[S]{step, true}, nil
}

func renamedSeats(before, after []domain.Seat) (seats []int) {
	for seat := range before {
		if after[seat] != before[seat] {
			seats = append(seats, seat)
		}
	}
	return seats
}

// record returns the rules' record, dated, or nil if the game leaves no result.
func (t *Table[S]) record(scope commands.Scope, g Game[S]) (*domain.Record, *domain.UsageKey) {
	if g.Ending == domain.Stopped {
		return nil, nil
	}
	record, quota := t.rules.Record(scope, g)
	if record == nil || len(record.Results) == 0 {
		return nil, nil
	}
	record.League, record.Ended, record.Day = scope.Server.League, scope.Now, cmp.Or(record.Day, scope.Today())
	return record, quota
}
