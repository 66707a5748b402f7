package wordle

import (
	"context"
	"errors"

	"parlor/commands/view"
	"parlor/engines/calendar"
	"parlor/engines/domain"
	"parlor/engines/league"
	"parlor/engines/wordle/words"
)

// lastSafeDay returns the latest day whose word the viewer may learn, in one language.
// It is never after today: tomorrow's has been played if the clock has stepped back over midnight.
func (c *command) lastSafeDay(ctx context.Context, v view.View, language words.Code) (calendar.Day, error) {
	for _, day := range []calendar.Day{v.Today() - 1, v.Today()} {
		if playable, err := c.canStillPlay(ctx, v, puzzle(v.Scope, language, day)); playable || err != nil {
			return day - 1, err
		}
	}
	return v.Today(), nil
}

// canStillPlay reports whether the viewer is at a puzzle, or may yet begin it.
func (c *command) canStillPlay(ctx context.Context, v view.View, p league.Daily) (bool, error) {
	if closed(v.Scope, p.Day) {
		return false, nil
	}
	attempt := p.Attempt(v.Viewer.ID)
	// A game takes both keys at once. Read in this order, one begun meanwhile does not pass for finished.
	begun, err := c.store.IsKeyUsed(ctx, attempt)
	if err != nil {
		return true, err
	}
	if _, err := c.store.FindActiveGame(ctx, attempt); !errors.Is(err, domain.ErrNotFound) {
		return true, err
	}
	// The usage key outlasts a deletion of the result, and the result outlasts a clock that expired the key.
	if begun || p.Day < v.Today() {
		return false, nil
	}
	if _, err := c.store.FindDailyGame(ctx, p, v.Viewer.ID); !errors.Is(err, domain.ErrNotFound) {
		return false, err
	}
	return true, nil
}

// spoils reports whether a finished game's letters would give the viewer's own puzzle away.
func (c *command) spoils(ctx context.Context, v view.View, g game) (bool, error) {
	if g.State.Race != 0 && g.Seats[0].Player != v.Viewer.ID {
		return c.races.Spoils(ctx, g.Server, g.State.Race, v.Viewer.ID)
	}
	if g.State.Mode != daily || g.Seats[0].Player == v.Viewer.ID && decided(g.Header) {
		return false, nil
	}
	return c.canStillPlay(ctx, v, puzzle(v.Scope, g.State.Language, g.State.Day))
}
