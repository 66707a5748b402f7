package table

import (
	"fmt"
	"slices"
	"time"

	"parlor/commands"
	"parlor/engines/domain"
)

// Game is one game with its state. A Game that a Table has handed out is never changed.
type Game[S any] struct {
	domain.Header
	State S
}

// SeatOf returns a player's seat, or -1.
func (g *Game[S]) SeatOf(player domain.UserID) int {
	return slices.IndexFunc(g.Seats, func(s domain.Seat) bool { return s.Player == player })
}

// ControlID returns the id of a control that acts on this game.
func (g *Game[S]) ControlID(action string, args ...string) string {
	return commands.ID(g.Kind, action, append([]string{commands.Number(g.ID)}, args...)...)
}

// Due reports whether the game is open though its time has run out.
func (g *Game[S]) Due(now time.Time) bool { return !g.Over() && !now.Before(g.Deadline) }

// Turn is a copy of a game for one move to change, with whatever else that move brings about.
// The copy shares the state's slices, so a move replaces those and never writes into them.
type Turn[S any] struct {
	Game[S]
	Request *commands.Request

	// Whisper answers a command in private though the board is public.
	Whisper bool
	// Instead marks a game that was brought back where another was asked for.
	Instead bool
	// Ping lists the members whom the new board notifies.
	Ping []domain.UserID
	// Redraw has the public board brought up to date shortly, unless a click does so first.
	Redraw bool
	// Once claims are made with the move, which fails with a domain.UsageKeyError if one was before.
	Once []domain.UsageKey

	slot *slot[S]
	// changed is set once the turn has been stored.
	changed bool
	holds   []domain.ActiveKey
	quota   *domain.UsageKey
}

// Move changes a turn, or returns a refusal and so changes nothing.
type Move[S any] func(*Turn[S]) error

// Then returns the move that makes both moves, or neither.
func (first Move[S]) Then(second Move[S]) Move[S] {
	return func(t *Turn[S]) error {
		if err := first(t); err != nil {
			return err
		}
		return second(t)
	}
}

// Sit returns a member's seat, and adds one if they have none.
func (t *Turn[S]) Sit(member commands.Member) int {
	if seat := t.SeatOf(member.ID); seat >= 0 {
		return seat
	}
	t.Seats = append(slices.Clip(t.Seats), domain.Seat{Player: member.ID, Name: member.Name})
	return len(t.Seats) - 1
}

// rename puts a member's present name in their seat, if they have one.
func (t *Turn[S]) rename(member commands.Member) {
	if seat := t.SeatOf(member.ID); member.ID.IsMember() && seat >= 0 && t.Seats[seat].Name != member.Name {
		t.Seats = slices.Clone(t.Seats)
		t.Seats[seat].Name = member.Name
	}
}

// Hold keeps a name to this game until it ends, as one of the player's open games.
func (t *Turn[S]) Hold(name string, player domain.UserID) {
	t.holds = append(t.holds, domain.ActiveKey{Name: name, Player: player})
}

// RankWithinQuota makes the game ranked if it is among the day's first few of its kind
// for these players.
func (t *Turn[S]) RankWithinQuota(players ...domain.UserID) {
	r := t.Request
	slices.Sort(players)
	t.quota = &domain.UsageKey{
		Name:    fmt.Sprint("quota ", t.Kind, " ", r.Settings.League, r.Today(), players),
		Expires: r.Settings.Calendar.Close(r.Today()),
	}
}

// Hold names a member's one game of a kind in a channel. With domain.Nobody, it names the channel's.
func Hold(kind string, channel domain.ChannelID, player domain.UserID) string {
	return commands.ID(kind, commands.Number(channel), commands.Number(player))
}
