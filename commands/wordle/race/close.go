package race

import (
	"cmp"
	"context"
	"slices"
	"time"

	"parlor/commands"
	"parlor/commands/table"
	"parlor/engines/domain"
	"parlor/engines/wordle"
)

// Expire closes a race whose time is up, which was cut short, or whose two players have finished.
func (races *Races) Expire(ctx context.Context, due domain.DueGame, now time.Time) error {
	g, err := races.Load(ctx, due.Server, due.ID)
	if err != nil {
		return err
	}
	closes, err := races.isDone(ctx, g, now)
	if !closes && err == nil {
		if err := races.Table.Expire(ctx, due, now); err != nil {
			return err
		}
		// That has put the next look off, and so would miss a player who finished meanwhile.
		closes, err = races.isDone(ctx, g, now)
	}
	if !closes || err != nil {
		return err
	}
	server, err := races.store.FindServer(ctx, g.Server)
	if err != nil {
		return err
	}
	return races.close(ctx, commands.Scope{Server: server, Now: now}, g)
}

func (races *Races) isDone(ctx context.Context, g Race, now time.Time) (bool, error) {
	if g.Over() || !isOpen(g, now) || g.State.Form != Versus {
		return !g.Over() && !isOpen(g, now), nil
	}
	players, err := races.players(ctx, g)
	return len(players) == 2 && players[0].ending != domain.Unfinished && players[1].ending != domain.Unfinished, err
}

// close ends the players' games first, since the race's word is shown once it has ended.
func (races *Races) close(ctx context.Context, scope commands.Scope, g Race) error {
	players, err := races.players(ctx, g)
	if err != nil {
		return err
	}
	ending := g.State.Closing
	if ending == domain.Declined || ending == domain.Withdrawn {
		ending = domain.Lapsed
	}
	for _, p := range players {
		if p.ending != domain.Unfinished {
			continue
		}
		if err := races.boards.End(ctx, scope, p.id, ending); err != nil && !table.IsUnreadable(err) {
			return err
		}
	}
	players, err = races.players(ctx, g)
	if err != nil {
		return err
	}
	return races.Update(ctx, scope, g.ID, func(latest Race) (Race, error) {
		// If it has been cut short meanwhile, the next sweep closes it that way.
		if latest.Over() || latest.State.Closing != g.State.Closing {
			return latest, nil
		}
		return closed(latest, players), nil
	})
}

// closed returns a race that has ended with these players' games.
func closed(g Race, players []player) Race {
	g.Ending = cmp.Or(g.State.Closing, domain.PlayedOut)
	// Whoever lost their game to an outage might have won.
	interrupted := slices.ContainsFunc(players, func(p player) bool { return p.ending == domain.Interrupted })
	players = slices.DeleteFunc(slices.Clone(players), func(p player) bool { return !p.decided() })
	if g.Ending != domain.PlayedOut || g.State.Form.HasSetter() || interrupted || len(players) < 2 {
		return g
	}
	finished, best := 0, wordle.Tries+1
	for _, p := range players {
		best = min(best, p.tries())
		if p.finished() {
			finished++
		}
	}
	g.Ranked = finished >= 2 && best <= wordle.Tries

	outcomes := map[int]domain.Outcome{}
	for _, p := range players {
		outcome := domain.Won
		switch {
		case g.State.Form == Open && (p.tries() > best || !g.Ranked):
			continue
		case p.tries() > best:
			outcome = domain.Lost
		case g.State.Form == Versus && players[0].tries() == players[1].tries():
			outcome = domain.Drawn
		}
		var seat int
		g, seat = g.Seated(commands.Member{ID: p.Player, Name: p.Name})
		outcomes[seat] = outcome
	}
	g.State.Outcomes = make([]domain.Outcome, len(g.Seats))
	for seat, outcome := range outcomes {
		g.State.Outcomes[seat] = outcome
	}
	return g
}
