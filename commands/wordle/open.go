package wordle

import (
	"cmp"
	"context"
	"slices"

	"parlor/commands"
	"parlor/commands/duel"
	"parlor/commands/table"
	"parlor/engines/domain"
)

// open finds or starts the game that the options are about, and shows it.
func (c *command) open(ctx context.Context, r *commands.Request, o options) error {
	switch {
	case o.offTheRecord() && o.mode != "" && o.mode != practice:
		return errAlwaysSaved
	case r.Has("opponent") && (o.guess != nil || o.offTheRecord() || o.mode != "" && o.mode != racing):
		return errOpponentMode
	case r.Has("opponent"):
		o.mode = racing
		return c.startRace(ctx, r, o, duel.Opponent)
	case o.mode.isOnCard():
		return c.openCard(ctx, r, o)
	case o.offTheRecord(), o.mode == practice:
		return c.openRandom(ctx, r, o, practice)
	case o.mode == channel:
		return c.openRandom(ctx, r, o, channel)
	case o.mode == "" && o.guess != nil:
		return c.routeGuess(ctx, r, o)
	}
	own, err := c.ownGames(ctx, r)
	if err != nil {
		return err
	}
	return c.resumeOrOpenDaily(ctx, r, o, own, func(g game) bool {
		s := g.State
		// A game of a day to come was dealt under a wrong clock, so it counts only while in use.
		inPlay := s.Day <= r.Today() || recent(usedAt(g), r.Now)
		// Just after midnight, yesterday's word comes first for those who are at it.
		return s.Mode == daily && s.Language == o.languageFor(r) && inPlay && (s.begun() || o.guess != nil)
	})
}

// ownGames returns the player's open private games in the server.
func (c *command) ownGames(ctx context.Context, r *commands.Request) ([]game, error) {
	stored, err := c.store.ListOwnGames(ctx, r.Member.ID, r.ServerID, name)
	return c.table.Readable(r.ServerID, stored), err
}

func (c *command) resumeOrOpenDaily(ctx context.Context, r *commands.Request, o options, own []game, suits func(game) bool) error {
	isTodays := func(g game) bool {
		return g.State.Mode == daily && g.State.Language == o.languageFor(r) && g.State.Day == r.Today()
	}
	if !slices.ContainsFunc(own, suits) {
		suits = isTodays
	}
	return c.resumeOr(ctx, r, o, own, suits, func() error { return c.openDaily(ctx, r, o) })
}

// resumeOr goes on with the player's own game, of those that suit, that they used last.
func (c *command) resumeOr(ctx context.Context, r *commands.Request, o options, own []game, suits func(game) bool, otherwise func() error) error {
	open := slices.DeleteFunc(own, func(g game) bool { return g.IsDue(r.Now) || !suits(g) })
	if len(open) > 0 {
		last := slices.MaxFunc(open, func(a, b game) int { return cmp.Compare(a.State.Opened[0], b.State.Opened[0]) })
		if err := c.table.Continue(ctx, r, last, c.apply(ctx, o)); !table.IsUnreadable(err) {
			return err
		}
	}
	return otherwise()
}

// openRandom opens the player's practice game in this channel, or the channel's own.
func (c *command) openRandom(ctx context.Context, r *commands.Request, o options, m mode) error {
	owner := r.Member.ID
	if m == channel {
		owner = domain.Nobody
	}
	key := domain.ActiveKey{Name: table.ChannelKey(name, r.Channel.ID, owner), Player: r.Member.ID}
	deal := func(r *commands.Request, g game) (_ step, err error) {
		g.Shared, g.State = m == channel, state{Mode: m, Language: o.languageFor(r), Dealt: r.Today()}
		// One player's habit of hard mode does not bind a whole channel.
		g.State.Hard = playsHard(r.Settings) && m == practice
		g.State.Answer, err = c.randomWord(ctx, r.Scope, g.State.Language)
		return step{Game: g, Effects: table.Effects{ActiveKeys: []domain.ActiveKey{key}}}, err
	}
	return c.table.FindOrStart(ctx, r, key.Name, deal, c.apply(ctx, o))
}
