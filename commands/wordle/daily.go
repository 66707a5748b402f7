package wordle

import (
	"context"
	"errors"
	"time"

	"parlor/commands"
	"parlor/commands/table"
	"parlor/commands/text"
	"parlor/engines/calendar"
	"parlor/engines/domain"
	"parlor/engines/league"
)

// number returns a day's puzzle number, which is 1 for New Year's Day of 2027.
func number(day calendar.Day) int { return int(day - calendar.Date(2026, time.December, 31)) }

func puzzle(r *commands.Request, language text.Language, day calendar.Day) league.Daily {
	return league.Daily{Server: r.Server, League: r.Settings.League, Kind: name, Variant: variant(daily, language), Day: day}
}

// openDaily opens today's puzzle, or shows it if it is finished.
func (c *command) openDaily(ctx context.Context, r *commands.Request, w wish) (commands.Reply, error) {
	language := w.languageFor(r)
	p := puzzle(r, language, r.Today())
	attempt := domain.UsageKey{Name: p.Attempt(r.Member.ID), Expires: r.Settings.Calendar.Close(p.Day)}
	deal := func(t *turn) (err error) {
		t.Hold(attempt.Name, r.Member.ID)
		t.Once = []domain.UsageKey{attempt}
		t.Deadline, t.Ranked = attempt.Expires, true
		t.State = state{Mode: daily, Language: language, Day: p.Day}
		t.State.Hard = (r.Player["wordle_hard"] == "true")
		t.State.Answer, err = c.dailyWord(ctx, p)
		return err
	}
	// A second round finds the game that a simultaneous request has claimed.
	for range 2 {
		if id, err := c.store.FindDailyGame(ctx, p, r.Member.ID); err == nil {
			return c.showPlayed(ctx, r, w, id)
		} else if !errors.Is(err, domain.ErrNotFound) {
			return commands.Reply{}, err
		}
		reply, err := c.table.Sit(ctx, r, attempt.Name, deal, c.grant(ctx, w))
		if !errors.Is(err, domain.UsageKeyError{Key: attempt}) {
			return reply, err
		}
	}
	// The game was played and then deleted, or set aside.
	return c.showPlayed(ctx, r, w, 0)
}

// showPlayed answers a player who has had their try at today's puzzle, with its game if that can be read.
func (c *command) showPlayed(ctx context.Context, r *commands.Request, w wish, id domain.GameID) (commands.Reply, error) {
	if w.guess != nil && w.mode == daily {
		return commands.Reply{}, errPlayedToday
	}
	// Another process may have just ended the game with this very guess.
	if err := r.Unclaimed(ctx, c.store); err != nil {
		return commands.Reply{}, err
	}
	v := table.ViewFor(r, true)
	g, err := c.table.Look(ctx, r, id)
	if unreadable(err) {
		reply := commands.Say(commands.Lines(v.Say(playedToday), nextWord(v)))
		reply.Message.Rows = []commands.Row{{practiceButton(v, w.languageFor(r))}}
		return reply, nil
	} else if err != nil {
		return commands.Reply{}, err
	}
	reply, err := c.table.Show(ctx, r, g)
	if w.guess != nil {
		reply.Message.Content = v.Say(playedToday)
	}
	return reply, err
}

// Today implements table.Puzzles.
func (c *command) Today(r *commands.Request) []league.Daily {
	puzzles := make([]league.Daily, len(text.Languages))
	for i, language := range text.Languages {
		puzzles[i] = puzzle(r, language, r.Today())
	}
	return puzzles
}
