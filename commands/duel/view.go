package duel

import (
	"context"
	"time"

	"parlor/commands"
	"parlor/commands/table"
	"parlor/engines/domain"
	"parlor/engines/league"
)

func (r rules[M]) Draw(ctx context.Context, v table.View, g *table.Game[State[M]]) (commands.Message, error) {
	if !g.State.Accepted {
		return r.drawChallenge(v, g), nil
	}
	board := r.match.Draw(v, g)
	board.Embed.Title = r.About().Heading(v.Language)
	board.Embed.Color = table.Color(&g.Header, r.outcome(g) == domain.Won || r.outcome(g) == domain.Lost && !Solo(g))
	if !g.Over() {
		if _, isPing := r.next(g); !Solo(g) && !isPing {
			board.Embed.Description += "\n" + commands.Small(v.Say(clock, commands.Relative(g.Deadline)))
		}
		board.Rows = append(board.Rows, table.GiveUpRow(v, g))
		return board, nil
	}

	board.Shorthand = nil
	board.Embed.Description += "\n\n" + r.verdict(v, g)
	switch {
	case v.Archived:
		board.Rows = nil
	case Solo(g):
		board.Rows = append(board.Rows, commands.Row{table.PlayAgain(v, g.Kind, r.match.Settings(g.State.Match)...)})
	default:
		board.Rows = append(board.Rows, commands.Row{commands.Button(v.Say(rematchLabel), g.ControlID(rematchAction)).Main()})
		board.Content = rematchOffer(v, g)
	}
	if v.Archived || r.outcome(g) == 0 {
		return board, nil
	}
	score, err := r.runningScore(ctx, v, g)
	board.Embed.Description += score
	return board, err
}

func (r rules[M]) drawChallenge(v table.View, g *table.Game[State[M]]) commands.Message {
	challenger := v.Name(g.Seats[0])
	card := commands.Card(r.About().Heading(v.Language), "", table.Color(&g.Header, false))
	switch g.Ending {
	case domain.Unfinished:
	case domain.Declined:
		card.Embed.Description = v.Say(declined, v.Name(g.Seats[1]), challenger)
		return card
	case domain.Withdrawn:
		card.Embed.Description = v.Say(withdrawn, challenger)
		return card
	default:
		card.Embed.Description = v.Say(lapsed, challenger)
		return card
	}

	terms, extras := r.match.Terms(v, g)
	card.Embed.Description = commands.Lines(terms, commands.Small(v.Say(lapses, commands.Relative(g.Deadline))))
	answers := commands.Row{commands.Button(v.Say(acceptLabel), g.ControlID(acceptAction)).Green()}
	card.Content = v.Say(challengesAnyone, challenger)
	if len(g.Seats) > 1 {
		answers = append(answers, commands.Button(v.Say(declineLabel), g.ControlID(declineAction)))
		card.Content = v.Say(challenges, commands.Mention(g.Seats[1].Player), challenger)
	}
	card.Rows = []commands.Row{
		append(answers, extras...),
		{commands.Button(v.Say(cancelLabel), g.ControlID(cancelAction))},
	}
	return card
}

// verdict says how an accepted game ended.
func (r rules[M]) verdict(v table.View, g *table.Game[State[M]]) string {
	outcome := r.outcome(g)
	switch outcome {
	case 0:
		return v.Say(noResult)
	case domain.Drawn:
		return v.Say(draw)
	}
	won := v.Say(wins, v.Name(g.Seats[winner(outcome)]))
	if reason, quit := quitting[g.Ending]; quit {
		return commands.Lines(v.Say(reason, v.Name(g.Seats[g.State.Quitter])), won)
	}
	return won
}

func (r rules[M]) runningScore(ctx context.Context, v table.View, g *table.Game[State[M]]) (string, error) {
	score, err := r.store.FindScoreAgainst(ctx, v.Request.Settings.League, g.Seats[0].Player, g.Kind, g.Seats[1].Player)
	if err != nil || score.Played() == 0 || g.Seats[1].Player == domain.Nobody {
		return "", err
	}
	line := "\n" + v.Say(soFar, v.Name(g.Seats[0]), score.Won, score.Lost, v.Name(g.Seats[1]))
	if score.Drawn > 0 {
		line = commands.Dotted(line, v.Say(ties.Of(score.Drawn)))
	}
	if !g.Ranked && !Solo(g) {
		line += "\n" + commands.Small(v.Say(unranked, league.RankedPerDay))
	}
	return line, nil
}

func rematchOffer[M any](v table.View, g *table.Game[State[M]]) string {
	for seat, until := range g.State.Rematch {
		if v.Request.Now.Before(time.Unix(until, 0)) {
			return v.Say(wantsRematch, v.Name(g.Seats[seat]), v.Name(g.Seats[1-seat]))
		}
	}
	return ""
}

func (r rules[M]) Summary(_ context.Context, v table.View, g *table.Game[State[M]]) (string, error) {
	outcome := r.outcome(g)
	if outcome == 0 {
		return "", table.ErrGone
	}
	first, second := v.Name(g.Seats[winner(outcome)]), v.Name(g.Seats[1-winner(outcome)])
	if outcome == domain.Drawn {
		return v.Say(drewWith, first, second), nil
	}
	return v.Say(beat, first, second), nil
}
