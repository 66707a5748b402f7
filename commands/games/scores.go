package games

import (
	"context"
	"fmt"
	"slices"

	"parlor/commands/text"
	"parlor/commands/view"
	"parlor/engines/calendar"
	"parlor/engines/domain"
	"parlor/engines/league"
)

// PageSize is how many rows a page of a list has.
const PageSize = 10

// Scores is a game's part in history, rankings and statistics.
type Scores interface {
	// Ranges lists where the games are that pass a filter, and that the view may know of.
	Ranges(context.Context, view.View, Filter) ([]league.ResultRange, error)
	// RankingRows returns a ranking's key, and a row for each standing.
	RankingRows(view.View, []league.Standing) (key string, rows []string)
	// Stats returns a page of a player's statistics, and whether there is another.
	Stats(ctx context.Context, v view.View, player domain.UserID, stats league.Stats, page int) (lines []string, more bool, err error)
}

// Filter narrows a game's history. A zero field passes every game.
type Filter struct {
	Variant domain.Variant
	Player  domain.UserID
	Outcome domain.Outcome
	Word    string
	Span    calendar.Span
}

// Ranges returns a range for each of a variant's outcomes that passes the filter.
func (f Filter) Ranges(variant domain.Variant, outcomes ...domain.Outcome) (ranges []league.ResultRange) {
	for _, outcome := range outcomes {
		if slices.Contains(variant.Filters(), f.Variant) && (f.Outcome == 0 || f.Outcome == outcome) {
			ranges = append(ranges, league.ResultRange{Variant: variant, Outcome: outcome, Span: f.Span, Word: f.Word})
		}
	}
	return ranges
}

// Filters are the ways in which a game's results can be narrowed.
type Filters struct {
	Mode, Language Choices
	// Word reads a word to search for, or refuses it. Its result fits in a control's id.
	Word            func(typed string) (string, error)
	WordDescription text.Text
}

// Choices are the values of one filter.
type Choices struct {
	// Description is the option's, and Any labels the lack of a choice in a menu. Modes need none,
	// as a ranking is always of one.
	Description text.Text
	Any         text.Text
	All         []Choice
}

// Choice is one value of a filter.
type Choice struct {
	Value string
	Name  text.Phrase
	// Ranked is whether it has a ranking, and not just a history.
	Ranked bool
	// Points, if set, says how a mode's ranking is earned, in place of the game's text.
	Points text.Phrase
	// Kind and Rows are set on a mode whose ranking is of another kind of game, and draws its own rows.
	Kind string
	Rows func(view.View, []league.Standing) (key string, rows []string)
}

// Find returns the choice that has a value.
func (c Choices) Find(value string) (Choice, bool) {
	at := slices.IndexFunc(c.All, func(choice Choice) bool { return choice.Value == value })
	if at < 0 {
		return Choice{}, false
	}
	return c.All[at], true
}

// Medals are those of the first three places.
var Medals = []string{"🥇", "🥈", "🥉"}

// Place returns a place's medal or number.
func Place(place int) string {
	if place <= len(Medals) {
		return Medals[place-1]
	}
	return fmt.Sprintf("`#%d`", place)
}

// Placed returns a row's medal or place, name and points. The name keeps the two numbers apart.
func Placed(row league.Standing) string {
	return fmt.Sprintf("%s %s · **%d**", Place(row.Place), text.Short(row.Name), row.Points)
}

// WinRate returns the line of games played and won. There must be at least one.
func WinRate(v view.View, score domain.Score) string {
	return v.Say(playedAndWon, score.Played(), score.Won, (100*score.Won+score.Played()/2)/score.Played())
}
