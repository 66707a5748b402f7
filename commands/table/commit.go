package table

import (
	"context"
	"encoding/json"
	"errors"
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

// advance makes a move on a locked slot. Memory is only trusted as far as the database confirms
// it: a write is conditioned on the revision, and any other answer checks the revision.
func (t *Table[S]) advance(ctx context.Context, r *commands.Request, s *slot[S], move Move[S]) (turn *Turn[S], err error) {
	for range attempts {
		if turn, err = t.attempt(ctx, r, s, move); !errors.Is(err, domain.ErrConflict) {
			return turn, err
		}
		s.game = nil
	}
	return nil, t.busy()
}

func (t *Table[S]) attempt(ctx context.Context, r *commands.Request, s *slot[S], move Move[S]) (*Turn[S], error) {
	remembered := s.game != nil
	if err := t.load(ctx, r, s); err != nil {
		return nil, err
	}
	if err := t.expireIfDue(ctx, r, s); err != nil {
		return nil, err
	}
	turn := &Turn[S]{Game: *s.game, Request: r, slot: s}
	turn.rename(r.Member)
	refusal := move(turn)
	if refusal == nil {
		if written, err := t.commit(ctx, s, turn); written || err != nil {
			return turn, err
		}
	}
	if remembered {
		if revision, err := t.store.FindRevision(ctx, s.id); err != nil {
			return nil, err
		} else if revision != s.game.Revision {
			return nil, domain.ErrConflict
		}
	}
	if refusal != nil {
		return turn, refusal
	}
	return turn, r.Unclaimed(ctx, t.store)
}

// commit stores a turn and then remembers it. It reports false if the turn changed nothing.
func (t *Table[S]) commit(ctx context.Context, s *slot[S], turn *Turn[S]) (bool, error) {
	before, r := s.game, turn.Request
	if before == nil {
		before = &Game[S]{}
	}
	encoded, err := json.Marshal(&turn.State)
	if err != nil {
		return false, err
	}
	encodedDigest := digest(encoded)
	moved := encodedDigest != s.digest
	newSeats := len(turn.Seats) - len(before.Seats)
	var renamed []int
	for seat := range before.Seats {
		if turn.Seats[seat] != before.Seats[seat] {
			renamed = append(renamed, seat)
		}
	}
	if !moved && newSeats+len(renamed) == 0 && turn.Ending == before.Ending && turn.Deadline.Equal(before.Deadline) {
		return false, nil
	}

	var record *domain.Record
	switch {
	case turn.Over() && !before.Over():
		record = t.conclude(turn)
	case !turn.Over() && moved:
		turn.Deadline = t.rules.Deadline(&turn.Game, r.Now)
	}
	// As it is stored, a deadline follows the wall clock alone.
	turn.Deadline = turn.Deadline.Round(0)
	turn.Revision++
	turn.Message = s.newestMessage()
	request, typed := r.Claim()
	if typed {
		turn.Once = append([]domain.UsageKey{request}, turn.Once...)
	}
	turn.Ranked, err = t.store.SaveChange(ctx, domain.Change{
		Game:     domain.StoredGame{Header: turn.Header, State: encoded},
		NewSeats: newSeats, Renamed: renamed, ActiveKeys: turn.holds, Once: turn.Once, Quota: turn.quota, Record: record,
	})
	if err != nil {
		return false, t.explain(s, turn, request, err)
	}
	s.game, s.digest, turn.changed = new(turn.Game), encodedDigest, true
	if turn.Message == s.newestMessage() {
		t.hall.unsavedMessages.cancel(s.id)
	}
	return true, nil
}

// conclude returns the record of a game that has just ended, and sets how long the game is kept.
func (t *Table[S]) conclude(turn *Turn[S]) *domain.Record {
	r, record := turn.Request, t.rules.Record(turn)
	if record == nil || len(record.Results) == 0 {
		turn.Deadline = r.Now.Add(keptUnrecorded)
		return nil
	}
	turn.Deadline = time.Time{}
	record.League, record.Ended = r.Settings.League, r.Now
	if record.Day == 0 {
		record.Day = r.Today()
	}
	return record
}

// explain turns a failed write into what the caller should see.
func (t *Table[S]) explain(s *slot[S], turn *Turn[S], request domain.UsageKey, err error) error {
	switch {
	case errors.Is(err, domain.UsageKeyError{Key: request}):
		s.game = nil
		return commands.ErrAnswered
	case errors.Is(err, domain.ErrTooManyGames):
		return errTooManyGames
	case errors.Is(err, domain.ErrUnavailable):
		// The write may have gone through all the same.
		s.game = nil
		t.markOutdated(s, &turn.Game, turn.Request.Now.Add(redrawDelay))
	}
	return err
}

// busy refuses a move that found no turn, which must not cost its player the game.
func (t *Table[S]) busy() error {
	t.hall.Outages.Note()
	return errBusy
}
