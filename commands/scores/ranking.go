package scores

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"parlor/commands"
	"parlor/commands/table"
	"parlor/commands/text"
	"parlor/engines/domain"
	"parlor/engines/league"
)

var medals = []string{"🥇", "🥈", "🥉"}

func (s scores) ranking(ctx context.Context, r *commands.Request, q query) (commands.Reply, error) {
	mode := public(r, q)
	v := viewOf(r, mode)
	board := league.Leaderboard{League: r.Settings.League, Kind: q.game.Name, Filter: q.variant, Span: q.period.span(r.Today())}
	ranking, err := s.store.FindRanking(ctx, board, q.page, pageSize)
	if err != nil {
		return commands.Reply{}, err
	}
	q.page, q.asker = ranking.Page, r.Member.ID

	lines, err := s.standings(ctx, v, q, board, ranking)
	lines = append(lines, "", commands.Small(v.Say(q.game.Points)))
	if ranking.Pages > 1 {
		lines = append(lines, commands.Small(v.Say(pageOf, ranking.Page+1, ranking.Pages)))
	}
	rows := append(numberedPager(v, Ranking, q, ranking.Page+1 < ranking.Pages), s.rankingMenus(v, q)...)
	return commands.Reply{Mode: mode, Message: commands.Card(q.heading(v, rankingTitle), commands.Lines(lines...), commands.Gold, rows...)}, err
}

// standings returns a page's rows, and the asker's own if it is on another.
func (s scores) standings(ctx context.Context, v table.View, q query, board league.Leaderboard, ranking league.Ranking) ([]string, error) {
	if len(ranking.Rows) == 0 {
		return []string{v.Say(noWinners)}, nil
	}
	lines := []string{commands.Small(v.Say(columns(q.game)))}
	for _, row := range ranking.Rows {
		lines = append(lines, standing(v, q, row))
	}
	if slices.ContainsFunc(ranking.Rows, func(row league.Standing) bool { return row.Player == q.asker }) {
		return lines, nil
	}
	own, err := s.store.FindStanding(ctx, board, q.asker)
	if errors.Is(err, domain.ErrNotFound) {
		return lines, nil
	}
	return append(lines, "", standing(v, q, own)), err
}

func columns(game *table.About) text.Text {
	switch {
	case game.Puzzles != nil:
		return puzzleColumns
	case game.Versus:
		return versusColumns
	}
	return winColumns
}

// Placed returns a row's medal or place, points and name. The name comes last, where a long one
// pushes nothing out of line.
func Placed(row league.Standing) string {
	place := fmt.Sprintf("`%d`", row.Place)
	if row.Place <= len(medals) {
		place = medals[row.Place-1]
	}
	return fmt.Sprintf("%s **%d** %s", place, row.Points, text.Short(row.Name))
}

func standing(v table.View, q query, row league.Standing) string {
	line := Placed(row)
	switch {
	case q.game.Puzzles != nil:
		mean := text.Decimal(float64(row.Tries) / float64(max(1, row.Won)))
		line = commands.Dotted(line, fmt.Sprintf("%d/%d", row.Won, row.Played()), v.Say(mean))
	case q.game.Versus:
		line = commands.Dotted(line, record(row.Score))
	}
	if row.Player == q.asker {
		line += " 👈"
	}
	return line
}

func record(s domain.Score) string { return fmt.Sprintf("%d–%d–%d", s.Won, s.Lost, s.Drawn) }

func (s scores) rankingMenus(v table.View, q query) []commands.Row {
	rows := []commands.Row{
		s.gameMenu(v, Ranking, q),
		menu(Ranking, q, periodField, q.period, periods, func(p period) string { return v.Say(periodNames[p]) }),
	}
	if q.game.Puzzles == nil {
		return rows
	}
	modes := append([]string{anyValue}, s.modes(true)...)
	languages := append([]text.Language{anyValue}, text.Languages...)
	return append(rows,
		menu(Ranking, q, modeField, cmp.Or(q.variant.Mode, anyValue), modes, func(mode string) string {
			return v.Say(cmp.Or(table.ModeName(mode), anyMode))
		}),
		menu(Ranking, q, languageField, text.Language(cmp.Or(q.variant.Language, anyValue)), languages, func(l text.Language) string {
			if l == anyValue {
				return v.Say(anyLanguage)
			}
			return v.Say(l.Name())
		}))
}
