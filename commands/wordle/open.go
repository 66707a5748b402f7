package wordle

import (
	"context"
	"errors"
	"slices"

	"parlor/commands"
	"parlor/commands/table"
	"parlor/storage"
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
	}

	anyMode := w.mode == "" && w.guess != nil
	last, err := c.lastOpened(ctx, r, func(s state) bool {
		if anyMode {
			return w.language == "" || w.language == s.Language
		}
		// Just after midnight, yesterday's word comes first for those who are at it.
		return s.Mode == daily && s.Language == w.languageFor(r) && (s.begun() || w.guess != nil)
	})
	if err != nil {
		return commands.Reply{}, err
	}
	if last != 0 {
		if reply, err := c.table.Continue(ctx, r, last, c.grant(ctx, w)); !errors.Is(err, table.ErrGone) {
			return reply, err
		}
	}
	reply, err := c.openDaily(ctx, r, w)
	if anyMode && errors.Is(err, errPlayedToday) {
		return c.openUndated(ctx, r, w, practice)
	}
	return reply, err
}

// lastOpened returns the unfinished game, of those that suit, that the player opened last, or 0.
func (c *command) lastOpened(ctx context.Context, r *commands.Request, suits func(state) bool) (storage.GameID, error) {
	games, err := c.withinReach(ctx, r)
	var last storage.GameID
	var lastOpened storage.RequestID
	for _, g := range games {
		if seat := g.SeatOf(r.Member.ID); seat >= 0 && suits(g.State) && g.State.Opened[seat] > lastOpened {
			last, lastOpened = g.ID, g.State.Opened[seat]
		}
	}
	return last, err
}

// withinReach returns the open games that a guess typed here can be for: the player's own in
// this server and the channel's. A practice game in this channel hides those in others.
func (c *command) withinReach(ctx context.Context, r *commands.Request) (games []*game, err error) {
	ids, err := c.store.HeldBy(ctx, r.Member.ID, r.Server, name)
	if err != nil {
		return nil, err
	}
	if shared, err := c.store.Held(ctx, table.Hold(name, r.Channel.ID, storage.Nobody)); err == nil {
		ids = append(ids, shared)
	} else if !errors.Is(err, storage.ErrNotFound) {
		return nil, err
	}
	practicesHere := false
	for _, id := range ids {
		switch g, err := c.table.Look(ctx, r, id); {
		case errors.Is(err, table.ErrGone), errors.Is(err, table.ErrDamaged):
		case err != nil:
			return nil, err
		case !g.Due(r.Now):
			games = append(games, g)
			practicesHere = practicesHere || g.State.Mode == practice && g.Channel == r.Channel.ID
		}
	}
	return slices.DeleteFunc(games, func(g *game) bool {
		return practicesHere && g.State.Mode == practice && g.Channel != r.Channel.ID
	}), nil
}

// openUndated opens the player's practice game in this channel, or the channel's own.
func (c *command) openUndated(ctx context.Context, r *commands.Request, w wish, m mode) (commands.Reply, error) {
	holder := r.Member.ID
	if m == channel {
		holder = storage.Nobody
	}
	hold := table.Hold(name, r.Channel.ID, holder)
	return c.table.Sit(ctx, r, hold, func(t *turn) (err error) {
		t.Hold(hold, r.Member.ID)
		t.Shared = m == channel
		// One player's habit of hard mode does not bind a whole channel.
		t.State = state{Mode: m, Language: w.languageFor(r)}
		t.State.Hard = r.Player.WordleHard && m == practice
		t.State.Answer, err = c.deal(ctx, r, t.State.Language)
		return err
	}, c.grant(ctx, w))
}
