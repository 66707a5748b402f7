package storage

import (
	"cmp"
	"context"
	"slices"

	"parlor/engines/calendar"
)

// Position is a finished game's place in history. Pages begin at one, and so cost the same at any depth.
type Position struct {
	Day calendar.Day
	// Ended is in Unix milliseconds.
	Ended int64
	Game  GameID
}

func (p Position) compare(other Position) int {
	return cmp.Or(cmp.Compare(p.Day, other.Day), cmp.Compare(p.Ended, other.Ended), cmp.Compare(p.Game, other.Game))
}

// Shelf is the results with one variant and one outcome, within a span of days.
// Each is one run of an index, and a search merges those that its filters allow.
type Shelf struct {
	Variant Variant
	Outcome Outcome
	Span    calendar.Span
	// Unlisted is the second result of games between members, when no player is named.
	Unlisted bool
}

// Search asks for a page of history.
type Search struct {
	League  LeagueID
	Kind    string
	Shelves []Shelf
	// Player and Word narrow the search unless they are zero.
	Player UserID
	Word   string
	// From is where the page begins, itself left out. Zero is the newest end.
	From Position
	// Newer reads from there towards the present.
	Newer bool
	Limit int
}

// History returns the games found, the nearest to From first.
func (s *Store) History(ctx context.Context, search Search) ([]Position, error) {
	var found []Position
	for _, shelf := range search.Shelves {
		var p Position
		err := search.read(s.reader(ctx), shelf).each(func() { found = append(found, p) }, &p.Day, &p.Ended, &p.Game)
		if err != nil {
			return nil, err
		}
	}
	slices.SortFunc(found, Position.compare)
	if !search.Newer {
		slices.Reverse(found)
	}
	return found[:min(len(found), search.Limit)], nil
}

func (search Search) read(q session, shelf Shelf) selection {
	after, before := Position{Day: shelf.Span.First}, Position{Day: shelf.Span.Last + 1}
	order := `day DESC, ended DESC, game DESC`
	switch {
	case search.Newer:
		after, order = slices.MaxFunc([]Position{after, search.From}, Position.compare), `day, ended, game`
	case search.From != Position{}:
		before = slices.MinFunc([]Position{before, search.From}, Position.compare)
	}
	args := []any{
		search.League, search.Kind, shelf.Variant.key(), shelf.Outcome,
		after.Day, after.Ended, after.Game, before.Day, before.Ended, before.Game,
	}
	var filter string
	switch {
	case search.Word != "":
		// Written so that the planner takes the word's index, where there is less to pass over.
		filter, args = `word <> '' AND word = $11 AND (player = $12 OR $12 = 0)`, append(args, search.Word, search.Player)
	case search.Player != Nobody:
		filter, args = `player = $11`, append(args, search.Player)
	default:
		filter, args = `listed = $11`, append(args, !shelf.Unlisted)
	}
	return q.query(`
		SELECT day, ended, game FROM results
		WHERE league = $1 AND kind = $2 AND variant = $3 AND outcome = $4 AND `+filter+`
			AND (day, ended, game) > ($5, $6, $7) AND (day, ended, game) < ($8, $9, $10)
		ORDER BY `+order+limit(search.Limit), args...)
}
