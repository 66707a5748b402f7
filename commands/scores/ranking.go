package scores

import (
	"context"
	"errors"
	"slices"

	"parlor/commands"
	"parlor/commands/games"
	"parlor/commands/view"
	"parlor/engines/domain"
	"parlor/engines/league"
)

func (s scores) ranking(ctx context.Context, r *commands.Request, q query) error {
	mode, v := replyMode(r, q)
	board := league.Leaderboard{League: r.Server.League, Kind: q.game.Name, Filter: q.variant, Span: q.period.span(r.Today())}
	ranking, err := s.store.FindRanking(ctx, board, q.page, games.PageSize)
	if err != nil {
		return err
	}
	q.page, q.asker = ranking.Page, r.Member.ID

	lines, err := s.standings(ctx, v, q.game, board, ranking.Rows)
	if err != nil {
		return err
	}
	lines = append(lines, "", commands.Small(v.Say(q.game.Points)))
	if ranking.Pages > 1 {
		lines = append(lines, commands.Small(v.Say(pageOf, ranking.Page+1, ranking.Pages)))
	}
	rows := append(numberedPager(v, Ranking, q, ranking.Page+1 < ranking.Pages), s.rankingMenus(v, q)...)
	return r.Reply(commands.Reply{Mode: mode, Message: commands.Card(q.heading(v, rankingTitle), commands.Lines(lines...), commands.Gold, rows...)})
}

// standings returns a page's rows, and the viewer's own if it is on another.
func (s scores) standings(ctx context.Context, v view.View, game *games.Game, board league.Leaderboard, page []league.Standing) ([]string, error) {
	if len(page) == 0 {
		return []string{v.Say(noWinners)}, nil
	}
	shown, isViewers := page, func(row league.Standing) bool { return row.Player == v.Viewer.ID }
	if !slices.ContainsFunc(page, isViewers) {
		if own, err := s.store.FindStanding(ctx, board, v.Viewer.ID); err == nil {
			shown = append(slices.Clip(page), own)
		} else if !errors.Is(err, domain.ErrNotFound) {
			return nil, err
		}
	}
	key, rows := game.Scores.RankingRows(v, shown)
	if at := slices.IndexFunc(shown, isViewers); at >= 0 {
		rows[at] += " 👈"
	}
	if len(shown) > len(page) {
		rows = slices.Insert(rows, len(page), "")
	}
	return append([]string{commands.Small(key)}, rows...), nil
}
