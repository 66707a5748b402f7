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
	return c.resumeOrOpenDaily(ctx, r, o, func(g game) bool {
		s := g.State
		// A game of a day to come was dealt under a wrong clock, so it counts only while in use.
		inPlay := s.Day <= r.Today() || recent(usedAt(g), r.Now)
		// Just after midnight, yesterday's word comes first for those who are at it.
		return s.Mode == daily && s.Language == o.languageFor(r) && inPlay && (s.begun() || o.guess != nil)
	})
}

func (c *command) resumeOrOpenDaily(ctx context.Context, r *commands.Request, o options, suits func(game) bool) error {
	return c.resumeOr(ctx, r, o, suits, func() error { return c.openDaily(ctx, r, o) })
}

// resumeOr goes on with the open private game, of those that suit, that the player used last.
func (c *command) resumeOr(ctx context.Context, r *commands.Request, o options, suits func(game) bool, otherwise func() error) error {
	ids, err := c.store.ListOwnGames(ctx, r.Member.ID, r.ServerID, name)
	if err != nil {
		return err
	}
	open, err := c.loadReadable(ctx, r, ids)
	if err != nil {
		return err
	}
	open = slices.DeleteFunc(open, func(g game) bool { return g.IsDue(r.Now) || !suits(g) })
	if len(open) > 0 {
		last := slices.MaxFunc(open, func(a, b game) int { return cmp.Compare(a.State.Opened[0], b.State.Opened[0]) })
		if err := c.table.Continue(ctx, r, last.ID, c.apply(ctx, o)); !table.IsUnreadable(err) {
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

// loadReadable returns the games, less any that have gone or that this release cannot read.
func (c *command) loadReadable(ctx context.Context, r *commands.Request, ids []domain.GameID) (loaded []game, err error) {
	for _, id := range ids {
		switch g, err := c.table.Load(ctx, r.ServerID, id); {
		case table.IsUnreadable(err):
		case err != nil:
			return nil, err
		default:
			loaded = append(loaded, g)
		}
	}
	return loaded, nil
}
