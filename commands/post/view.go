package post

import (
	"context"
	"strings"
	"time"

	"parlor/commands"
	"parlor/commands/scores"
	"parlor/commands/table"
	"parlor/commands/text"
	"parlor/engines/league"
)

// podiumRows leaves room for ties among the first three places.
const podiumRows = 5

var (
	title       = text.New("Yesterday in Parlor", "Ahir a Parlor")
	weekWinners = text.New("**Last week's winners**", "**El podi de la setmana passada**")
	invitation  = text.New("Today's word is ready.", "Ja tens la paraula d'avui a punt.")
)

// compose returns the day's post, which has no embed if there is nothing to tell.
func compose(ctx context.Context, hall *table.Hall, v table.View) (commands.Message, error) {
	var parts, podiums []string
	var rows []commands.Row
	today := v.Request.Today()
	for _, kind := range hall.Kinds() {
		game := kind.About()
		if game.Puzzles != nil {
			recap, err := game.Puzzles.Recap(ctx, v, today-1)
			if err != nil {
				return commands.Message{}, err
			}
			if recap != "" {
				parts = append(parts, recap)
			}
			rows = append(rows, game.Puzzles.PlayRow(v))
		}
		if today.Weekday() == time.Monday {
			board := league.Leaderboard{League: v.Request.Settings.League, Kind: game.Name, Span: (today - 1).Week()}
			ranking, err := hall.Store.FindRanking(ctx, board, 0, podiumRows)
			if err != nil {
				return commands.Message{}, err
			}
			podiums = append(podiums, podium(v, game, ranking.Rows)...)
		}
	}
	if podiums != nil {
		parts = append(parts, commands.Lines(append([]string{v.Say(weekWinners)}, podiums...)...))
	}
	if parts == nil {
		return commands.Message{}, nil
	}
	return commands.Card(v.Say(title), strings.Join(append(parts, v.Say(invitation)), "\n\n"), commands.Gold, rows...), nil
}

func podium(v table.View, game *table.About, rows []league.Standing) (lines []string) {
	if len(rows) > 0 {
		lines = []string{commands.Small(game.Heading(v.Language))}
	}
	for _, row := range rows {
		if row.Place <= 3 {
			lines = append(lines, scores.Placed(row))
		}
	}
	return lines
}
