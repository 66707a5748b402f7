package scores

import (
	"cmp"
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
	q.variant.Mode = cmp.Or(q.variant.Mode, q.game.MainRanking.Mode)
	if q.by == league.ByAverage && !q.hasAverage() {
		if !q.clicked {
			return commands.Refuse(averageOnlyFor)
		}
		// A menu has led away from the dailies.
		q.by = league.ByPoints
	}
	mode, v := replyMode(r, q)
	chosen, _ := q.game.Filters.Mode.Find(q.variant.Mode)
	board := league.Leaderboard{League: r.Server.League, Kind: cmp.Or(chosen.Kind, q.game.Name), Filter: q.variant, Span: q.period.span(r.Today()), By: q.by}
	ranking, err := s.store.FindRanking(ctx, board, q.page, games.PageSize)
	if err != nil {
		return err
	}
	q.page, q.asker = ranking.Page, r.Member.ID

	lines, err := s.standings(ctx, v, q.game, board, ranking.Rows)
	if err != nil {
		return err
	}
	lines = append(lines, "", commands.Small(q.rule(v)))
	if ranking.Pages > 1 {
		lines = append(lines, commands.Small(v.Say(pageOf, ranking.Page+1, ranking.Pages)))
	}
	rows := append(rankingButtons(v, q, ranking.Page+1 < ranking.Pages), s.menu(v, Ranking, q))
	return r.Reply(commands.Reply{Mode: mode, Message: q.card(v, rankingTitle, commands.Gold, lines, rows...)})
}

// rule says how the query's ranking is earned.
func (q query) rule(v view.View) string {
	if q.by == league.ByAverage {
		return v.Say(averageRule, league.LossTries)
	}
	if mode, _ := q.game.Filters.Mode.Find(q.variant.Mode); mode.Points != nil {
		return mode.Points(v.Language)
	}
	return v.Say(q.game.Points)
}

// standings returns a page's rows, and the viewer's own if it is on another.
func (s scores) standings(ctx context.Context, v view.View, game *games.Game, board league.Leaderboard, page []league.Standing) ([]string, error) {
	if len(page) == 0 {
		return []string{v.Say(noWinners)}, nil
	}
	shown, isViewers := page, func(row league.Standing) bool { return row.Player == v.Viewer.ID }
	if !slices.ContainsFunc(page, isViewers) {
		own, err := s.store.FindStanding(ctx, board, v.Viewer.ID)
		if err != nil && !errors.Is(err, domain.ErrNotFound) {
			return nil, err
		}
		if own.Place > 0 {
			shown = append(slices.Clip(page), own)
		}
	}
	draw := game.Scores.RankingRows
	if chosen, _ := game.Filters.Mode.Find(board.Filter.Mode); chosen.Rows != nil {
		draw = chosen.Rows
	}
	if board.By == league.ByAverage {
		draw = averageRows
	}
	key, rows := draw(v, shown)
	if at := slices.IndexFunc(shown, isViewers); at >= 0 {
		rows[at] += " 👈"
	}
	if len(shown) > len(page) {
		rows = slices.Insert(rows, len(page), "")
	}
	return append([]string{commands.Small(key)}, rows...), nil
}
