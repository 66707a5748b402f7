package wordle

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"parlor/commands"
	"parlor/commands/table"
	"parlor/commands/text"
	"parlor/engines/domain"
	"parlor/engines/wordle"
)

// grant returns the move that brings a game in line with a wish, and plays its guess.
func (c *command) grant(ctx context.Context, w wish) table.Move[state] {
	return func(t *turn) error {
		if err := c.adjust(ctx, t, w); err != nil {
			return err
		}
		r, s := t.Request, &t.State
		seat := t.Sit(r.Member)
		s.Opened, s.UsedAt = noted(t, s.Opened, seat), momentOf(r.Now)
		s.ColorBlind = s.ColorBlind || t.Shared && r.Player["colors"] == "colorblind"
		if w.guess == nil {
			return nil
		}
		if w.once != nil {
			t.Once = append(t.Once, *w.once)
		}
		return c.play(t, seat, *w.guess)
	}
}

// noted returns a copy of a list by seat, with the turn's request in the given seat.
func noted(t *turn, bySeat []domain.RequestID, seat int) []domain.RequestID {
	requests := make([]domain.RequestID, len(t.Seats))
	copy(requests, bySeat)
	requests[seat] = t.Request.ID
	return requests
}

// adjust changes a game's terms, which are fixed by its first guess.
func (c *command) adjust(ctx context.Context, t *turn, w wish) (err error) {
	s := &t.State
	hard, save, language := *cmp.Or(w.hard, &s.Hard), *cmp.Or(w.save, new(!s.Unsaved)), cmp.Or(w.language, s.Language)
	switch {
	case s.begun() && language != s.Language:
		return errLanguageFixed
	case s.begun() && hard != s.Hard:
		return errHardFixed
	case s.begun() && save == s.Unsaved:
		return errSaveFixed
	case language != s.Language:
		s.Answer, err = c.deal(ctx, t.Request, language)
	}
	s.Hard, s.Unsaved, s.Language = hard, !save, language
	return err
}

func (c *command) play(t *turn, seat int, typed string) error {
	s := &t.State
	dictionary := c.languages[s.Language].dictionary()
	word, err := dictionary.Parse(typed)
	if err != nil {
		return refuse(err, word, s.Language)
	}
	begin(t)
	if s.Game, err = s.Guess(word, dictionary); err != nil {
		return refuse(err, word, s.Language)
	}
	s.By = append(slices.Clip(s.By), seat)
	s.Guessed, s.GuessedAt = noted(t, s.Guessed, seat), momentOf(t.Request.Now)
	if s.Over() {
		t.Ending = domain.PlayedOut
	}
	return nil
}

// begin dates a game at its first move. Whether practice is ranked is settled then too,
// so that nobody can start many games and finish the luckiest first.
func begin(t *turn) {
	s := &t.State
	if s.begun() || s.Mode == daily {
		return
	}
	s.Day = t.Request.Today()
	if s.Mode == practice && !s.Unsaved {
		t.RankWithinQuota(t.Seats[0].Player)
	}
}

// refuse says why a guess was not taken.
func refuse(err error, word wordle.Word, language text.Language) error {
	hard, broken := errors.AsType[wordle.HardModeError](err)
	switch {
	case broken && hard.Position > 0:
		return commands.Refuse(hardPosition, hard.Position, hard.Letter)
	case broken && hard.Count > 1:
		return commands.Refuse(hardCopies, hard.Letter, hard.Count)
	case broken:
		return commands.Refuse(hardMissing, hard.Letter)
	case errors.Is(err, wordle.ErrLength):
		return errLength
	case errors.Is(err, wordle.ErrNotLetters):
		return errNotLetters
	case errors.Is(err, wordle.ErrUnknownWord):
		return commands.Refuse(unknownWord[language], word)
	case errors.Is(err, wordle.ErrRepeated):
		return commands.Refuse(alreadyTried, word)
	}
	return err
}
