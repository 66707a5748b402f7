package wordle

import (
	"context"

	"parlor/commands"
	"parlor/commands/table"
	"parlor/engines/domain"
)

func (c *command) openAndRemember(ctx context.Context, r *commands.Request, w wish) (commands.Reply, error) {
	reply, err := c.open(ctx, r, w)
	if err != nil {
		return reply, err
	}
	return reply, c.remember(ctx, r, w)
}

// open finds or starts the game that a wish is about, and shows it.
func (c *command) open(ctx context.Context, r *commands.Request, w wish) (commands.Reply, error) {
	switch {
	case w.offTheRecord() && w.mode != "" && w.mode != practice:
		return commands.Reply{}, errAlwaysSaved
	case w.offTheRecord(), w.mode == practice:
		return c.openUndated(ctx, r, w, practice)
	case w.mode == channel:
		return c.openUndated(ctx, r, w, channel)
	case w.mode == "" && w.guess != nil:
		return c.aim(ctx, r, w)
	}
	return c.resumeOrOpenDaily(ctx, r, w, func(g *game) bool {
		s := g.State
		// A game of a day to come was dealt under a wrong clock, and is soon left aside.
		inPlay := s.Day <= r.Today() || recent(usedAt(g), r.Now)
		// Just after midnight, yesterday's word comes first for those who are at it.
		return s.Mode == daily && s.Language == w.languageFor(r) && inPlay && (s.begun() || w.guess != nil)
	})
}

// resumeOrOpenDaily goes on with the open private game, of those that suit, that the player used last.
// If there is none, it opens today's daily.
func (c *command) resumeOrOpenDaily(ctx context.Context, r *commands.Request, w wish, suits func(*game) bool) (commands.Reply, error) {
	ids, err := c.store.ListOwnGames(ctx, r.Member.ID, r.Server, name)
	if err != nil {
		return commands.Reply{}, err
	}
	games, err := c.readable(ctx, r, ids)
	if err != nil {
		return commands.Reply{}, err
	}
	var last *game
	for _, g := range games {
		if !g.Due(r.Now) && suits(g) && (last == nil || g.State.Opened[0] > last.State.Opened[0]) {
			last = g
		}
	}
	if last != nil {
		if reply, err := c.table.Continue(ctx, r, last.ID, c.grant(ctx, w)); !unreadable(err) {
			return reply, err
		}
	}
	return c.openDaily(ctx, r, w)
}

// openUndated opens the player's practice game in this channel, or the channel's own.
func (c *command) openUndated(ctx context.Context, r *commands.Request, w wish, m mode) (commands.Reply, error) {
	holder := r.Member.ID
	if m == channel {
		holder = domain.Nobody
	}
	hold := table.Hold(name, r.Channel.ID, holder)
	return c.table.Sit(ctx, r, hold, func(t *turn) (err error) {
		t.Hold(hold, r.Member.ID)
		t.Shared = m == channel
		// One player's habit of hard mode does not bind a whole channel.
		t.State = state{Mode: m, Language: w.languageFor(r)}
		t.State.Hard = (r.Player["wordle_hard"] == "true") && m == practice
		t.State.Answer, err = c.deal(ctx, r, t.State.Language)
		return err
	}, c.grant(ctx, w))
}
