package rps

import (
	"fmt"

	"parlor/commands"
	"parlor/commands/duel"
	"parlor/commands/view"
	"parlor/engines/domain"
	"parlor/engines/rps"
)

// shownRounds keeps a long match's board to one screen.
const shownRounds = 7

// board knows who has thrown in the round under way, but not what.
type board struct {
	rps.Played
	thrown [2]bool
}

func (b board) PlayArgs() []string { return []string{commands.Number(b.BestOf)} }

func (b board) Challenge(v view.View, _ domain.Header) (string, []commands.Control) {
	return v.Say(bestOf, b.BestOf), nil
}

func (b board) Draw(v view.View, g domain.Header) commands.Message {
	lines := b.playedLines(v, g.Seats)
	if g.Over() {
		return commands.Card("", commands.Lines(lines...), 0)
	}

	status := v.Say(throwNow, len(b.Rounds)+1)
	for seat, thrown := range b.thrown {
		if thrown {
			status = v.Say(hasThrown, v.Name(g.Seats[seat]), v.Name(g.Seats[1-seat]))
		}
	}
	var throws commands.Row
	for _, throw := range rps.Throws {
		id := duel.MoveID(g, len(b.Rounds), uint8(throw))
		throws = append(throws, commands.Button(v.Say(hands[throw].name), id).With(hands[throw].emoji).Main())
	}
	m := commands.Card("", commands.Lines(append(lines, "", status)...), 0, throws)
	m.Shorthand = &commands.Shorthand{Command: name, Options: []string{"move"}}
	return m
}

func (b board) playedLines(v view.View, seats []domain.Seat) []string {
	score := b.Score()
	lines := []string{
		fmt.Sprintf("%s **%d–%d** %s", v.Name(seats[0]), score[0], score[1], v.Name(seats[1])),
		commands.Small(v.Say(bestOf, b.BestOf)),
	}
	if len(b.Rounds) > 0 {
		lines = append(lines, "")
	}
	for i := max(0, len(b.Rounds)-shownRounds); i < len(b.Rounds); i++ {
		round, verdict := b.Rounds[i], v.Say(tie)
		if seat, decided := round.Winner(); decided {
			verdict = commands.Dotted(v.Say(hands[round[seat]].wins), "**"+v.Name(seats[seat])+"**")
		}
		lines = append(lines, fmt.Sprintf("`%d` %s %s  %s", i+1, hands[round[0]].emoji, hands[round[1]].emoji, verdict))
	}
	return lines
}
