package wordle

import (
	"context"
	"errors"
	"time"

	"parlor/commands"
	"parlor/commands/table"
	"parlor/commands/view"
	"parlor/engines/calendar"
	"parlor/engines/domain"
	"parlor/engines/league"
	"parlor/engines/wordle/words"
)

// number returns a day's puzzle number, which is 1 for New Year's Day of 2027.
func number(day calendar.Day) int { return int(day - calendar.Date(2026, time.December, 31)) }

func puzzle(scope commands.Scope, language words.Code, day calendar.Day) league.Daily {
	return league.Daily{Server: scope.Server.ID, League: scope.Server.League, Kind: name, Variant: variant(daily, language), Day: day}
}

// puzzles returns a day's puzzle in each language.
func puzzles(scope commands.Scope, day calendar.Day) (all []league.Daily) {
	for _, language := range languageCodes() {
		all = append(all, puzzle(scope, language, day))
	}
	return all
}

func languageOf(p league.Daily) words.Code { return words.Code(p.Variant.Language) }

// closed reports whether a day's results are final.
func closed(scope commands.Scope, day calendar.Day) bool {
	return !scope.Now.Before(scope.Server.Calendar.Close(day))
}

// openDaily opens today's puzzle, or shows it if it is finished.
func (c *command) openDaily(ctx context.Context, r *commands.Request, o options) error {
	language := o.languageFor(r)
	p := puzzle(r.Scope, language, r.Today())
	attempt := domain.UsageKey{Name: p.Attempt(r.Member.ID), Expires: r.Server.Calendar.Close(p.Day)}
	deal := func(r *commands.Request, g game) (_ step, err error) {
		g.Deadline, g.Ranked, g.State = attempt.Expires, true, state{Mode: daily, Language: language, Day: p.Day, Dealt: p.Day}
		g.State.Hard = playsHard(r.Settings)
		g.State.Answer, err = c.dailyWord(ctx, r.Server, p)
		return step{Game: g, Effects: table.Effects{
			ActiveKeys: []domain.ActiveKey{{Name: attempt.Name, Player: r.Member.ID}}, Once: []domain.UsageKey{attempt},
		}}, err
	}
	tried, err := c.store.FindDailyAttempts(ctx, r.Member.ID, p)
	if err != nil {
		return err
	}
	switch try := tried[0]; {
	case try.Finished != 0, try.Begun && !try.Open:
		return c.showPlayed(ctx, r, o, try.Finished)
	case try.Open:
		err = c.table.FindOrStart(ctx, r, attempt.Name, deal, c.apply(ctx, o))
	default:
		err = c.table.ContinueOrStart(ctx, r, attempt.Name, domain.StoredGame{}, deal, c.apply(ctx, o))
	}
	if !errors.Is(err, domain.UsageKeyError{Key: attempt}) {
		return err
	}
	// The game has just been finished, or set aside.
	tried, err = c.store.FindDailyAttempts(ctx, r.Member.ID, p)
	if err != nil {
		return err
	}
	return c.showPlayed(ctx, r, o, tried[0].Finished)
}

// showPlayed answers a player who has had their try at today's puzzle, with its game if that can be read.
func (c *command) showPlayed(ctx context.Context, r *commands.Request, o options, id domain.GameID) error {
	if o.guess != nil && o.mode == daily {
		return errPlayedToday
	}
	// Another process may have just ended the game with this very guess.
	if err := r.CheckUnplayed(ctx, c.store); err != nil {
		return err
	}
	v := view.For(r, true)
	g, err := c.table.Load(ctx, r.ServerID, id)
	if table.IsUnreadable(err) {
		return c.replyUnplayed(ctx, r, o, commands.Message{
			Content: commands.Lines(v.Say(playedToday), nextWord(v)), Rows: []commands.Row{{practice.button(v, o.languageFor(r))}},
		})
	} else if err != nil {
		return err
	}
	m, err := c.table.Draw(ctx, v, g)
	if err != nil {
		return err
	}
	if o.guess != nil {
		m = withNotice(m, v.Say(playedToday))
	}
	return c.replyUnplayed(ctx, r, o, m)
}
