// Package games is the list of games, and all that the other commands know of each.
package games

import (
	"context"
	"slices"

	"parlor/commands"
	"parlor/commands/card"
	"parlor/commands/roster"
	"parlor/commands/sweep"
	"parlor/commands/text"
	"parlor/commands/view"
	"parlor/engines/calendar"
	"parlor/engines/domain"
)

// Game describes one game to the menu, history, rankings, statistics, settings and the daily post.
type Game struct {
	// Command's name is also the game's name in options and in results.
	commands.Command
	Emoji string
	// Usage shows the command's options, and Points says how the ranking is earned.
	Title, HowToPlay, Usage, Points text.Text

	// Legend, if set, follows HowToPlay with what the game's colours mean, in the viewer's style.
	Legend func(view.View) string
	// Ways, if set, returns up to four rows of controls that start the game in each of its ways.
	Ways func(view.View) []commands.Row

	Table  Table
	Scores Scores
	// MoreTables and MoreControls are those of other kinds that the game stores, and MoreStats is
	// a page of a player's statistics in them.
	MoreTables   []sweep.Table
	MoreControls []commands.Command
	MoreStats    func(ctx context.Context, v view.View, player domain.UserID, page int) (lines []string, more bool, err error)
	// MainRanking is the ranking that /ranking opens on, and that the daily post follows.
	MainRanking domain.Variant
	// Cards draws the game's live cards, by their kind.
	Cards map[string]card.Drawer
	// Filters narrow the game's history and rankings. Most games have none.
	Filters Filters
	// Settings are the player's choices that the game reads.
	Settings []Setting
	// PublicFields are the JSON fields of the game's state that hold no secret, at any depth.
	PublicFields []string
	// Recap, if set, returns the game's part of the daily post, for a day that has closed.
	Recap func(context.Context, view.View, calendar.Day) (Recap, error)
}

// Table is a table.Table, whatever its state.
type Table interface {
	sweep.Table
	Archived(context.Context, view.View, domain.GameID) (view.Board, error)
	Summaries(context.Context, view.View, []domain.GameID) (map[domain.GameID]string, error)
	Describe(view.View, domain.StoredGame) (string, error)
	Resume(context.Context, *commands.Request, domain.GameID) error
}

// Recap is a game's part of the daily post.
type Recap struct {
	// Lines end in a blank one, and are none if there is nothing to tell.
	Lines   []roster.Line
	Buttons []commands.Control
}

// Heading returns the game's emoji and title.
func (g *Game) Heading(language text.Language) string { return g.Emoji + " " + g.Title.In(language) }

// Registry lists the games. The first is the one that is shown when none is named.
type Registry []*Game

// Find returns the named game, or the first for "".
func (all Registry) Find(name string) (*Game, error) {
	at := slices.IndexFunc(all, func(g *Game) bool { return g.Name == name || name == "" })
	if at < 0 {
		return nil, commands.ErrOutdated
	}
	return all[at], nil
}

// Option defines the option that picks a game.
func (all Registry) Option(description text.Text) *commands.OptionSpec {
	names := make([]string, len(all))
	for i, g := range all {
		names[i] = g.Name
	}
	return commands.TextOption("game", description, names...)
}
