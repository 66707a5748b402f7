package wordle

import (
	"context"
	"errors"

	"parlor/commands"
	"parlor/engines/domain"
	"parlor/engines/league"
)

// Spoilers implements table.Puzzles.
func (c *command) Spoilers(ctx context.Context, r *commands.Request) (spoilers []league.Daily, err error) {
	for _, today := range c.Today(r) {
		for _, p := range []league.Daily{today.On(today.Day - 1), today} {
			if ahead, err := c.stillAhead(ctx, r, p); err != nil {
				return nil, err
			} else if ahead {
				spoilers = append(spoilers, p)
			}
		}
		// Tomorrow's has been played already if the clock has stepped back over midnight.
		spoilers = append(spoilers, today.On(today.Day+1))
	}
	return spoilers, nil
}

// stillAhead reports whether the asker can still play a puzzle: they are at it, or may yet begin it.
func (c *command) stillAhead(ctx context.Context, r *commands.Request, p league.Daily) (bool, error) {
	if closed(r, p.Day) {
		return false, nil
	}
	attempt := p.Attempt(r.Member.ID)
	// The claim is read before the hold that is taken with it, so a game begun meanwhile does not pass for finished.
	begun, err := c.store.IsKeyUsed(ctx, attempt)
	if err != nil {
		return true, err
	}
	if _, err := c.store.FindActiveGame(ctx, attempt); !errors.Is(err, domain.ErrNotFound) {
		return true, err
	}
	// The claim outlasts a reset, a voiding and a deletion, and the result outlasts a clock that ran ahead.
	if begun || p.Day < r.Today() {
		return false, nil
	}
	if _, err := c.store.FindDailyGame(ctx, p, r.Member.ID); !errors.Is(err, domain.ErrNotFound) {
		return false, err
	}
	return true, nil
}

// spoils reports whether a finished game's letters would give the asker's own puzzle away.
func (c *command) spoils(ctx context.Context, r *commands.Request, g *game) (bool, error) {
	if g.State.Mode != daily || g.Seats[0].Player == r.Member.ID && decided(g) {
		return false, nil
	}
	return c.stillAhead(ctx, r, puzzle(r, g.State.Language, g.State.Day))
}
