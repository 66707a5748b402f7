package table

import (
	"slices"
	"time"

	"parlor/commands"
	"parlor/commands/outage"
	"parlor/engines/domain"
)

// Game is one game with its state. It is passed by value, and copies share their slices,
// so a move replaces a slice and never writes into it.
type Game[S any] struct {
	domain.Header
	State S
}

// SeatOf returns a player's seat, or -1.
func (g Game[S]) SeatOf(player domain.UserID) int {
	return slices.IndexFunc(g.Seats, func(s domain.Seat) bool { return s.Player == player })
}

// Seated returns the game with a member in it, and their seat.
func (g Game[S]) Seated(member commands.Member) (Game[S], int) {
	if seat := g.SeatOf(member.ID); seat >= 0 {
		return g, seat
	}
	g.Seats = append(slices.Clip(g.Seats), domain.Seat{Player: member.ID, Name: member.Name})
	return g, len(g.Seats) - 1
}

// renamed returns the game with a member's present name in their seat, if they have one.
func (g Game[S]) renamed(member commands.Member) Game[S] {
	if seat := g.SeatOf(member.ID); seat >= 0 && g.Seats[seat].Name != member.Name {
		g.Seats = slices.Clone(g.Seats)
		g.Seats[seat].Name = member.Name
	}
	return g
}

// IsNew reports whether the game is being dealt, and has not been stored yet.
func (g Game[S]) IsNew() bool { return g.Revision == 0 }

// IsDue reports whether the game is open though its deadline has passed.
func (g Game[S]) IsDue(now time.Time) bool { return !g.Over() && !now.Before(g.Deadline) }

// Abandoned returns the game ended by its deadline. Only one that was under way can be lost so.
func (g Game[S]) Abandoned(underWay bool, report outage.Report) Game[S] {
	switch {
	case !underWay:
		g.Ending = domain.Lapsed
	case report.Outage:
		g.Ending = domain.Interrupted
	default:
		g.Ending = domain.TimedOut
	}
	return g
}

// SharedResults returns the one result of a game that a channel shares: the solver's win or,
// if solver is -1, a line in history under the starter's name. Nobody loses such a game.
func (g Game[S]) SharedResults(solver, points int) []domain.Result {
	if solver >= 0 {
		return []domain.Result{{Seat: g.Seats[solver], Outcome: domain.Won, Points: points}}
	}
	for _, seat := range g.Seats {
		// The starter may have deleted their data.
		if seat.Player.IsMember() {
			return []domain.Result{{Seat: seat, Outcome: domain.Unsolved}}
		}
	}
	return nil
}
