package rps

import (
	"fmt"

	"parlor/commands"
	"parlor/commands/duel"
	"parlor/commands/table"
	"parlor/engines/domain"
	"parlor/engines/rps"
)

// shownRounds keeps a long match's board to one screen.
const shownRounds = 7

type match struct{}

func (match) Check(m rps.Match) error         { return m.Validate() }
func (match) Stage(m rps.Match) int           { return len(m.Rounds) }
func (match) Owes(m rps.Match, seat int) bool { return !m.Thrown(seat) }
func (match) Settings(m rps.Match) []string   { return []string{commands.Number(m.BestOf)} }

func (match) Swapped(m rps.Match) rps.Match { return rps.Match{Played: rps.Played{BestOf: m.BestOf}} }

func (match) Outcome(m rps.Match) domain.Outcome {
	if seat, over := m.Winner(); over {
		return duel.WonBy(seat)
	}
	return 0
}

func (match) Terms(v table.View, g *game) (string, []commands.Control) {
	return v.Say(bestOf, g.State.Match.BestOf), nil
}

func (match) Draw(v table.View, g *game) commands.Message {
	m := g.State.Match
	lines := playedLines(v, g.Seats, m.Played)
	if g.Over() {
		return commands.Card("", commands.Lines(lines...), 0)
	}

	status := v.Say(throwNow, len(m.Rounds)+1)
	for seat := range g.Seats {
		if m.Thrown(seat) {
			status = v.Say(hasThrown, v.Name(g.Seats[seat]), v.Name(g.Seats[1-seat]))
		}
	}
	var throws commands.Row
	for _, throw := range rps.Throws {
		id := duel.MoveID(g, len(m.Rounds), uint8(throw))
		throws = append(throws, commands.Button(v.Say(hands[throw].name), id).With(hands[throw].emoji).Main())
	}
	board := commands.Card("", commands.Lines(append(lines, "", status)...), 0, throws)
	board.Shorthand = &commands.Shorthand{Command: name, Options: []string{"move"}}
	return board
}

func playedLines(v table.View, seats []domain.Seat, played rps.Played) []string {
	score := played.Score()
	lines := []string{
		fmt.Sprintf("%s **%d–%d** %s", v.Name(seats[0]), score[0], score[1], v.Name(seats[1])),
		commands.Small(v.Say(bestOf, played.BestOf)),
	}
	if len(played.Rounds) > 0 {
		lines = append(lines, "")
	}
	for i := max(0, len(played.Rounds)-shownRounds); i < len(played.Rounds); i++ {
		round, verdict := played.Rounds[i], tie
		if seat, decided := round.Winner(); decided {
			verdict = hands[round[seat]].wins
		}
		lines = append(lines, fmt.Sprintf("`%d` %s %s  %s", i+1, hands[round[0]].emoji, hands[round[1]].emoji, v.Say(verdict)))
	}
	return lines
}
