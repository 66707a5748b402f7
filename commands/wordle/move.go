package wordle

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"parlor/commands"
	"parlor/commands/table"
	"parlor/commands/text"
	"parlor/commands/wordle/paint"
	"parlor/engines/domain"
	"parlor/engines/wordle"
	"parlor/engines/wordle/words"
)

// apply returns the move that brings a game in line with the options, and plays their guess.
func (c *command) apply(ctx context.Context, o options) table.Move[state] {
	return func(r *commands.Request, g game) (_ step, err error) {
		g.State, err = c.configure(ctx, r.Scope, g.State, o)
		if err != nil {
			return step{}, err
		}
		g, seat := g.Seated(r.Member)
		g.State.Opened, g.State.UsedAt = withRequest(g.State.Opened, len(g.Seats), seat, r.ID), momentOf(r.Now)
		if g.Shared {
			g.State = g.State.suiting(paint.StyleFor(r.Settings))
		}
		next := step{Game: g}
		if o.guess != nil {
			next, err = play(r, g, seat, *o.guess)
		}
		next.Settings, next.InPlace = o.remembered(r), o.inPlace
		if next.Game.Over() && !g.Shared && !hasStyle(r.Settings) {
			// Only a player's first board offers the other styles.
			next.Settings = next.Settings.With(domain.Settings{paint.Setting: string(paint.Standard)})
		}
		if o.question != nil {
			next.Once = []domain.UsageKey{*o.question}
		}
		return next, err
	}
}

// withRequest returns a copy of a list by seat, with a request in one of them.
func withRequest(bySeat []domain.RequestID, seats, seat int, request domain.RequestID) []domain.RequestID {
	requests := make([]domain.RequestID, seats)
	copy(requests, bySeat)
	requests[seat] = request
	return requests
}

// configure changes a game's language, hard mode and saving, which are fixed by its first guess.
func (c *command) configure(ctx context.Context, scope commands.Scope, s state, o options) (_ state, err error) {
	next := s
	next.Language = cmp.Or(o.language, s.Language)
	if o.hard != nil {
		next.Hard = *o.hard
	}
	if o.save != nil {
		next.Unsaved = !*o.save
	}
	switch {
	case (s.begun() || s.Mode.isOnCard()) && next.Language != s.Language:
		return s, errLanguageFixed
	case s.begun() && next.Hard != s.Hard:
		return s, errHardFixed
	case s.begun() && next.Unsaved != s.Unsaved:
		return s, errSaveFixed
	case next.Language != s.Language:
		next.Dealt = scope.Today()
		next.Answer, err = c.randomWord(ctx, scope, next.Language)
	}
	return next, err
}

func play(r *commands.Request, g game, seat int, typed string) (step, error) {
	if err := g.State.mayGuess(seat, r.Now); err != nil {
		return step{}, err
	}
	s, list := g.State, g.State.playable(r.Server)
	word, err := words.Find(s.Language).Parse(typed)
	if err == nil {
		s.Game, err = s.Guess(word, list)
	}
	if err != nil && list.Blocks(word) {
		return step{}, errBlocked
	}
	if err != nil {
		return step{}, refuse(err, word, s.Language)
	}
	var effects table.Effects
	// Whether practice is ranked is settled by its first guess, so that nobody can start many games
	// and finish the luckiest first.
	if !g.State.begun() && s.Mode != daily {
		s.Day, effects.Quota = r.Today(), practiceQuota(r.Scope, g)
	}
	if !g.State.begun() && s.Mode == daily {
		s.Begun = r.ID
	}
	s.By = append(slices.Clip(s.By), seat)
	s.Guessed, s.GuessedAt = withRequest(s.Guessed, len(g.Seats), seat, r.ID), momentOf(r.Now)
	g.State = s
	if s.Over() {
		g.Ending = domain.PlayedOut
	}
	return step{Game: g, Effects: effects}, nil
}

// practiceQuota returns the quota that a practice game is ranked within, or nil for any other game.
func practiceQuota(scope commands.Scope, g game) *domain.UsageKey {
	if g.State.Mode != practice || g.State.Unsaved {
		return nil
	}
	return table.DailyQuota(scope, name, g.Seats[0].Player)
}

// refuse says why a guess was not taken.
func refuse(err error, word wordle.Word, language words.Code) error {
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
		return commands.Refuse(unknownWord.For(string(language)), word, text.LanguageName(language))
	case errors.Is(err, wordle.ErrRepeated):
		return commands.Refuse(alreadyTried, word)
	}
	return err
}
