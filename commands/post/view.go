package post

import (
	"context"
	"strings"
	"time"

	"parlor/commands"
	"parlor/commands/games"
	"parlor/commands/text"
	"parlor/commands/view"
	"parlor/engines/league"
)

// podiumRows leaves room for ties among the first three places.
const podiumRows = 5

var (
	title       = text.New("post.title", "Yesterday in Parlor")
	weekWinners = text.New("post.week_winners", "**Last week's winners**")
	invitation  = text.New("post.invitation", "Today's word is ready.")
)

// compose returns the day's post, which has no embed if there is nothing to tell.
func (p *Poster) compose(ctx context.Context, v view.View) (commands.Message, error) {
	var parts, podiums []string
	var rows []commands.Row
	today := v.Today()
	for _, game := range p.Games {
		if game.Recap != nil {
			recap, err := game.Recap(ctx, v, today-1)
			if err != nil {
				return commands.Message{}, err
			}
			if recap.Text != "" {
				parts = append(parts, recap.Text)
			}
			rows = append(rows, commands.ButtonRows(recap.Buttons...)...)
		}
		if today.Weekday() == time.Monday {
			board := league.Leaderboard{League: v.Server.League, Kind: game.Name, Span: (today - 1).Week()}
			ranking, err := p.Store.FindRanking(ctx, board, 0, podiumRows)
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

func podium(v view.View, game *games.Game, rows []league.Standing) (lines []string) {
	if len(rows) > 0 {
		lines = []string{commands.Small(game.Heading(v.Language))}
	}
	for _, row := range rows {
		if row.Place <= 3 {
			lines = append(lines, games.Placed(row))
		}
	}
	return lines
}
