package race

import (
	"context"
	"slices"

	"parlor/commands"
	"parlor/commands/duel"
	"parlor/commands/games"
	"parlor/commands/view"
	"parlor/engines/domain"
	"parlor/engines/league"
)

// shownRivals is how many rivals a page of statistics lists.
const shownRivals = 5

// RankingChoice returns the mode under which /ranking shows races.
func RankingChoice(choice games.Choice) games.Choice {
	choice.Ranked, choice.Kind, choice.Points = true, Kind, points.With(league.RankedPerDay)
	choice.Rows = func(v view.View, standings []league.Standing) (key string, rows []string) {
		for _, row := range standings {
			rows = append(rows, games.Placed(row))
		}
		return v.Say(rankingKey), rows
	}
	return choice
}

// Rivals returns a page of a player's record against each member they have raced alone, and whether there is another.
func (races *Races) Rivals(ctx context.Context, v view.View, player domain.UserID, page int) (lines []string, more bool, err error) {
	rivals, err := races.store.ListRivals(ctx, v.Server.League, player, Kind, page*shownRivals, shownRivals+1)
	more = len(rivals) > shownRivals
	rivals = slices.DeleteFunc(rivals[:min(len(rivals), shownRivals)], func(t league.Tally) bool { return t.Rival == player })
	if len(rivals) == 0 {
		return nil, more, err
	}
	return append([]string{"", commands.Small(v.Say(rivalsKey))}, duel.RivalRows(v, rivals)...), more, err
}
