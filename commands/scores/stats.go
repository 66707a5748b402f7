package scores

import (
	"cmp"
	"context"

	"parlor/commands"
	"parlor/commands/text"
	"parlor/commands/view"
)

func (s scores) stats(ctx context.Context, r *commands.Request, q query) error {
	mode, v := replyMode(r, q)
	q.player, q.asker = cmp.Or(q.player, r.Member.ID), r.Member.ID
	lines, more, err := s.statsLines(ctx, v, q)
	if err != nil {
		return err
	}
	rows := append(numberedPager(v, Stats, q, more), s.menu(v, Stats, q))
	return r.Reply(commands.Reply{Mode: mode, Message: q.card(v, statsTitle, commands.Blue, lines, rows...)})
}

func (s scores) statsLines(ctx context.Context, v view.View, q query) (lines []string, more bool, err error) {
	stats, err := s.store.FindStats(ctx, v.Server.League, q.player, q.game.Name)
	if err == nil && stats.Played() > 0 {
		lines, more, err = q.game.Scores.Stats(ctx, v, q.player, stats, q.page)
	}
	if err == nil && q.game.MoreStats != nil {
		var rest []string
		var hasRest bool
		rest, hasRest, err = q.game.MoreStats(ctx, v, q.player, q.page)
		lines, more = append(lines, rest...), more || hasRest
	}
	if err != nil || lines == nil {
		return []string{v.Say(noStats)}, false, err
	}
	name, err := s.store.FindMemberName(ctx, v.Server.League, q.player)
	return append([]string{"**" + text.Literal(name) + "**"}, lines...), more, err
}
