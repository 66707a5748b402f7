package duel

import (
	"context"
	"time"

	"parlor/commands"
	"parlor/commands/games"
	"parlor/commands/view"
	"parlor/engines/domain"
	"parlor/engines/league"
)

// board is what everyone may see of a duel.
type board struct {
	domain.Header
	match    Board
	about    *games.Game
	accepted bool
	// outcome is seat 0's, or 0 if there is none.
	outcome domain.Outcome
	quitter int
	// pinged is whether the deadline is the end of someone's time, and not a ping.
	pinged  bool
	rematch [2]int64
	// soFar is seat 0's score against seat 1. It is read once the game has a result.
	soFar domain.Score
}

func (r rules[M]) Board(ctx context.Context, v view.View, g Game[M]) (_ view.Board, err error) {
	_, isPing := r.next(g)
	b := board{
		Header: g.Header, match: r.match.Board(g.State.Match), about: r.about, accepted: g.State.Accepted,
		outcome: r.outcome(g), quitter: g.State.Quitter, pinged: timed(g) && !isPing, rematch: g.State.Rematch,
	}
	if b.outcome != 0 && !v.Archived && g.Seats[1].Player != domain.Nobody {
		b.soFar, err = r.store.FindScoreAgainst(ctx, v.Server.League, g.Seats[0].Player, g.Kind, g.Seats[1].Player)
	}
	return b, err
}

// Describe implements table.Describer.
func (rules[M]) Describe(v view.View, g Game[M]) string {
	if len(g.Seats) == 1 {
		return v.Say(openChallenge)
	}
	rival := g.Seats[0]
	if rival.Player == v.Viewer.ID {
		rival = g.Seats[1]
	}
	if !rival.Player.IsMember() {
		return v.Say(versus, v.Name(rival))
	}
	return v.Say(versus, rival.Name)
}

func (b board) Draw(v view.View) commands.Message {
	if !b.accepted {
		return b.drawChallenge(v)
	}
	m, solo := b.match.Draw(v, b.Header), Solo(b.Header)
	m.Embed.Title = b.about.Heading(v.Language)
	m.Embed.Color = view.Color(b.Header, b.outcome == domain.Won || b.outcome == domain.Lost && !solo)
	if !b.Over() {
		if b.pinged {
			m.Embed.Description += "\n" + commands.Small(v.Say(clock, commands.Relative(b.Deadline)))
		}
		m.Rows = append(m.Rows, view.GiveUpRow(v, b.Header))
		return m
	}

	m.Shorthand = nil
	m.Embed.Description = commands.Lines(append([]string{m.Embed.Description, "", b.verdict(v)}, b.runningScore(v)...)...)
	switch {
	case v.Archived:
		m.Rows = nil
	case solo:
		m.Rows = append(m.Rows, commands.Row{view.PlayAgain(v, b.Kind, b.match.PlayArgs()...)})
	default:
		label := rematchLabel
		if v.Private {
			label = postRematchLabel
		}
		m.Rows = append(m.Rows, commands.Row{commands.Button(v.Say(label), view.ControlID(b.Header, rematchAction)).Main()})
		m.Content = b.rematchOffer(v)
	}
	return m
}

func (b board) drawChallenge(v view.View) commands.Message {
	challenger := v.Name(b.Seats[0])
	card := commands.Card(b.about.Heading(v.Language), "", view.Color(b.Header, false))
	if b.Over() {
		card.Embed.Description = b.whyNotPlayed(v)
		return card
	}
	terms, extras := b.match.Challenge(v, b.Header)
	card.Embed.Description = commands.Lines(terms, commands.Small(v.Say(lapses, commands.Relative(b.Deadline))))
	answers := commands.Row{commands.Button(v.Say(acceptLabel), view.ControlID(b.Header, acceptAction)).Green()}
	card.Content = v.Say(challengesAnyone, challenger)
	if len(b.Seats) > 1 {
		answers = append(answers, commands.Button(v.Say(declineLabel), view.ControlID(b.Header, declineAction)))
		card.Content = v.Say(challenges, v.Address(b.Seats[1]), challenger)
	}
	card.Rows = append(commands.ButtonRows(append(answers, extras...)...),
		commands.Row{commands.Button(v.Say(cancelLabel), view.ControlID(b.Header, cancelAction))})
	return card
}

func (b board) whyNotPlayed(v view.View) string {
	switch b.Ending {
	case domain.Declined:
		return v.Say(declined, v.Name(b.Seats[1]), v.Name(b.Seats[0]))
	case domain.Withdrawn:
		return v.Say(withdrawn, v.Name(b.Seats[0]))
	}
	return v.Say(lapsed, v.Name(b.Seats[0]))
}

// verdict says how an accepted game ended.
func (b board) verdict(v view.View) string {
	switch {
	case b.Ending == domain.Stopped:
		return "" // the table says so, for every game
	case b.outcome == 0:
		return v.Say(noResult)
	case b.outcome == domain.Drawn:
		return v.Say(draw)
	}
	won := v.Say(wins, v.Name(b.Seats[winner(b.outcome)]))
	if reason, quit := quitting[b.Ending]; quit {
		return commands.Lines(v.Say(reason, v.Name(b.Seats[b.quitter])), won)
	}
	return won
}

func (b board) runningScore(v view.View) []string {
	if b.soFar.Played() == 0 {
		return nil
	}
	line := RunningScore(v, b.Seats, b.soFar)
	if !b.Ranked && !Solo(b.Header) {
		return []string{line, commands.Small(v.Say(unranked, league.RankedPerDay))}
	}
	return []string{line}
}

// RunningScore returns the line with the first seat's score against the second.
func RunningScore(v view.View, seats []domain.Seat, score domain.Score) string {
	line := v.Say(soFar, v.Name(seats[0]), score.Won, score.Lost, v.Name(seats[1]))
	if score.Drawn > 0 {
		return commands.Dotted(line, v.Say(ties, score.Drawn))
	}
	return line
}

func (b board) rematchOffer(v view.View) string {
	for seat, until := range b.rematch {
		if v.Now.Before(time.Unix(until, 0)) {
			return v.Say(wantsRematch, v.Name(b.Seats[seat]), v.Name(b.Seats[1-seat]))
		}
	}
	return ""
}

func (b board) Summary(v view.View) string {
	if b.outcome == 0 {
		return v.Say(noResult)
	}
	first, second := v.Name(b.Seats[winner(b.outcome)]), v.Name(b.Seats[1-winner(b.outcome)])
	if b.outcome == domain.Drawn {
		return v.Say(drewWith, first, second)
	}
	return v.Say(beat, first, second)
}
