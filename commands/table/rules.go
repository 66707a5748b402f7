// Package table runs live games: it keeps them in memory, takes their moves one at a time, stores
// each before it is shown, and ends those that run out of time. Games supply only Rules.
package table

import (
	"context"
	"time"

	"parlor/commands"
	"parlor/commands/text"
	"parlor/engines/calendar"
	"parlor/engines/domain"
	"parlor/engines/league"
)

// IdleLimit is how long a game waits for a move when nobody else is kept waiting.
const IdleLimit = 24 * time.Hour

// Rules is what a Table needs to know of a game with state S, which is stored as JSON.
type Rules[S any] interface {
	// Check returns an error for a stored game that play could not have produced.
	Check(*Game[S]) error
	// Private reports whether the board is for its one player's eyes.
	Private(*Game[S]) bool
	// Deadline returns when an open game that has just changed will expire.
	Deadline(g *Game[S], now time.Time) time.Time
	// Expire ends a game whose deadline has passed, or gives it a later one.
	Expire(*Game[S], Expiry)
	// Record returns what a game that has just ended leaves behind, or nil.
	Record(*Turn[S]) *domain.Record
	// Draw returns the board.
	Draw(context.Context, View, *Game[S]) (commands.Message, error)
	// Summary returns a finished game's line in history.
	Summary(context.Context, View, *Game[S]) (string, error)
}

// View is who a board is drawn for.
type View struct {
	// Request has no member when a board is redrawn unasked.
	Request  *commands.Request
	Language text.Language
	// Private is whether only the asker will see it.
	Private bool
	// Archived is a board opened from history, which offers no play.
	Archived bool
	// Listed is a row of a list, where long names are cut.
	Listed bool
}

// ViewFor returns the view of a reply to a request.
func ViewFor(r *commands.Request, private bool) View {
	return View{Request: r, Language: r.Language(private), Private: private}
}

// Say returns a text in the view's language.
func (v View) Say(t text.Text, args ...any) string { return t.In(v.Language, args...) }

// Name returns a player's name, ready to be shown.
func (v View) Name(seat domain.Seat) string {
	switch seat.Player {
	case domain.Computer:
		return v.Say(computerName)
	case domain.Nobody:
		return v.Say(nobodyName)
	}
	if v.Listed {
		return text.Short(seat.Name)
	}
	return text.Literal(seat.Name)
}

// About is what the menu, history, rankings and statistics know of a game.
type About struct {
	// Name is the game's command, and its kind in storage.
	Name  string
	Emoji string
	Title text.Text
	// Usage shows the command's options, and Points says how the ranking is earned.
	HowToPlay, Usage, Points text.Text
	// Outcomes lists how each variant can end.
	Outcomes map[domain.Variant][]domain.Outcome
	// Versus games are played against a rival.
	Versus bool
	// Puzzles is set for a game of words and tries that has a daily puzzle.
	Puzzles Puzzles
}

// Puzzles is what history, statistics and the daily post ask of a game with a daily word.
type Puzzles interface {
	// Word returns a typed word as results store it, or a refusal.
	Word(typed string) (string, error)
	// Today returns the day's puzzles, one for each language.
	Today(*commands.Request) []league.Daily
	// Spoilers returns the puzzles that the asker must learn nothing of yet.
	Spoilers(context.Context, *commands.Request) ([]league.Daily, error)
	// MaxTries is the most that a win can take.
	MaxTries() int
	// Recap tells how the server did on a day that has closed. It is "" if nobody played.
	Recap(context.Context, View, calendar.Day) (string, error)
	// PlayRow returns the buttons that open today's puzzles.
	PlayRow(View) commands.Row
}

// Heading returns the game's emoji and title.
func (a *About) Heading(language text.Language) string { return a.Emoji + " " + a.Title.In(language) }
