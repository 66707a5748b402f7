package guess

import (
	"context"

	"parlor/commands/games"
	"parlor/commands/view"
	"parlor/engines/domain"
	"parlor/engines/league"
)

// scores has only wins, since nobody loses a game that a channel shares.
type scores struct{}

func (scores) Ranges(_ context.Context, _ view.View, f games.Filter) ([]league.ResultRange, error) {
	return f.Ranges(domain.Variant{}, domain.Won, domain.Unsolved), nil
}

func (scores) RankingRows(v view.View, standings []league.Standing) (key string, rows []string) {
	for _, row := range standings {
		rows = append(rows, games.Placed(row))
	}
	return v.Say(rankingKey), rows
}

func (scores) Stats(_ context.Context, v view.View, _ domain.UserID, stats league.Stats, _ int) ([]string, bool, error) {
	return []string{v.Say(wonOnly, stats.Won)}, false, nil
}
