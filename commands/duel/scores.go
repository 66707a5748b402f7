package duel

import (
	"context"
	"fmt"

	"parlor/commands"
	"parlor/commands/games"
	"parlor/commands/view"
	"parlor/engines/domain"
	"parlor/engines/league"
)

// Scores is the games.Scores of results that are won, lost or drawn against a rival.
type Scores struct {
	Store Store
	Kind  string
}

// Ranges implements games.Scores.
func (Scores) Ranges(_ context.Context, _ view.View, f games.Filter) ([]league.ResultRange, error) {
	ranges := f.Ranges(domain.Variant{}, domain.Won, domain.Lost, domain.Drawn)
	// A game between members is listed under its winner, and is a lost game too.
	if f.Outcome == domain.Lost && f.Player == domain.Nobody {
		ranges = append(ranges, league.ResultRange{Outcome: domain.Lost, Span: f.Span, Unlisted: true})
	}
	return ranges, nil
}

// RankingRows implements games.Scores.
func (Scores) RankingRows(v view.View, standings []league.Standing) (key string, rows []string) {
	for _, row := range standings {
		rows = append(rows, commands.Dotted(games.Placed(row), wonLostDrawn(row.Score)))
	}
	return v.Say(rankingKey), rows
}

// Stats implements games.Scores.
func (s Scores) Stats(ctx context.Context, v view.View, player domain.UserID, stats league.Stats, page int) ([]string, bool, error) {
	rivals, err := s.Store.ListRivals(ctx, v.Server.League, player, s.Kind, page*games.PageSize, games.PageSize+1)
	lines := []string{
		games.WinRate(v, stats.Score), v.Say(winStreak, stats.Streak.Current, stats.Streak.Best), "", commands.Small(v.Say(rivalColumns)),
	}
	return append(lines, RivalRows(v, rivals[:min(len(rivals), games.PageSize)])...), len(rivals) > games.PageSize, err
}

// RivalRows returns a row for the score against each rival.
func RivalRows(v view.View, rivals []league.Tally) (rows []string) {
	v.Listed = true
	for _, rival := range rivals {
		seat := domain.Seat{Player: rival.Rival, Name: rival.Name}
		if seat.Player.IsMember() && seat.Name == "" {
			seat.Player = domain.Nobody // their deletion is still under way
		}
		rows = append(rows, fmt.Sprintf("**%s** %s", wonLostDrawn(rival.Score), v.Name(seat)))
	}
	return rows
}

func wonLostDrawn(s domain.Score) string { return fmt.Sprintf("%d–%d–%d", s.Won, s.Lost, s.Drawn) }
