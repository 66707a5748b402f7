package wordle

import (
	"context"
	"errors"
	"fmt"
	"time"

	"parlor/commands"
	"parlor/commands/table"
	"parlor/commands/text"
	"parlor/engines/calendar"
	"parlor/storage"
)

// number returns a day's puzzle number, which is 1 for New Year's Day of 2027.
func number(day calendar.Day) int { return int(day - calendar.Date(2026, time.December, 31)) }

func puzzle(r *commands.Request, language text.Language, day calendar.Day) storage.Daily {
	return storage.Daily{Server: r.Server, League: r.Settings.League, Kind: name, Variant: variant(daily, language), Day: day}
}

// attempt names a player's one try at a puzzle: its hold while it is open, and its claim.
func attempt(p storage.Daily, player storage.UserID) string {
	return fmt.Sprintf("%s daily %d %s %d %d", name, p.Server, p.Variant.Language, p.Day, player)
}

// openDaily opens today's puzzle, or shows it if it is finished.
func (c *command) openDaily(ctx context.Context, r *commands.Request, w wish) (commands.Reply, error) {
	language := w.languageFor(r)
	p := puzzle(r, language, r.Today())
	hold, closes := attempt(p, r.Member.ID), r.Settings.Calendar.Close(p.Day)
	deal := func(t *turn) (err error) {
		t.Hold(hold, r.Member.ID)
		t.Once = []storage.Claim{{Name: hold, Expires: closes}}
		t.Deadline, t.Ranked = closes, true
		t.State = state{Mode: daily, Language: language, Day: p.Day}
		t.State.Hard = r.Player.WordleHard
		t.State.Answer, err = c.dailyWord(ctx, p)
		return err
	}
	// A second round finds the game that a simultaneous request has claimed.
	for range 2 {
		if id, err := c.store.DailyGame(ctx, p, r.Member.ID); err == nil {
			return c.showFinished(ctx, r, w, id)
		} else if !errors.Is(err, storage.ErrNotFound) {
			return commands.Reply{}, err
		}
		reply, err := c.table.Sit(ctx, r, hold, deal, c.grant(ctx, w))
		if _, claimed := errors.AsType[storage.ClaimedError](err); !claimed {
			return reply, err
		}
	}
	// The game was played and then deleted.
	if w.guess != nil {
		return commands.Reply{}, errPlayedToday
	}
	v := table.ViewFor(r, true)
	reply := commands.Say(commands.Lines(v.Say(playedToday), nextWord(v)))
	reply.Message.Rows = []commands.Row{{practiceButton(v, language)}}
	return reply, nil
}

func (c *command) showFinished(ctx context.Context, r *commands.Request, w wish, id storage.GameID) (commands.Reply, error) {
	if w.guess != nil {
		return commands.Reply{}, errPlayedToday
	}
	g, err := c.table.Look(ctx, r, id)
	if err != nil {
		return commands.Reply{}, err
	}
	return c.table.Show(ctx, r, g)
}

// Today implements table.Puzzles.
func (c *command) Today(r *commands.Request) []storage.Daily {
	puzzles := make([]storage.Daily, len(text.Languages))
	for i, language := range text.Languages {
		puzzles[i] = puzzle(r, language, r.Today())
	}
	return puzzles
}

// Spoilers implements table.Puzzles.
func (c *command) Spoilers(ctx context.Context, r *commands.Request) (spoilers []storage.Daily, err error) {
	for _, p := range c.Today(r) {
		for _, p.Day = range []calendar.Day{p.Day - 1, p.Day} {
			if ahead, err := c.stillAhead(ctx, r, p); err != nil {
				return nil, err
			} else if ahead {
				spoilers = append(spoilers, p)
			}
		}
	}
	return spoilers, nil
}

// stillAhead reports whether the asker has yet to finish today's puzzle, or is still at an earlier one.
func (c *command) stillAhead(ctx context.Context, r *commands.Request, p storage.Daily) (bool, error) {
	current := p.Day >= r.Today()
	var err error
	if current {
		_, err = c.store.DailyGame(ctx, p, r.Member.ID)
	} else {
		_, err = c.store.Held(ctx, attempt(p, r.Member.ID))
	}
	if errors.Is(err, storage.ErrNotFound) {
		return current, nil
	}
	return !current, err
}

// spoils reports whether a finished game's letters would give the asker's own puzzle away.
func (c *command) spoils(ctx context.Context, r *commands.Request, g *game) (bool, error) {
	if g.State.Mode != daily || g.Seats[0].Player == r.Member.ID {
		return false, nil
	}
	return c.stillAhead(ctx, r, puzzle(r, g.State.Language, g.State.Day))
}
