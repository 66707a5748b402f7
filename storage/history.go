package storage

import (
	"context"
	"errors"
	"slices"

	"parlor/engines/domain"
	"parlor/engines/league"
)

// SearchHistory returns the games found, the nearest to From first.
func (s *Store) SearchHistory(ctx context.Context, search league.Search) ([]league.Position, error) {
	q, from := s.reader(ctx), league.Position{Game: search.From}
	if search.From != 0 {
		err := q.query(`SELECT day, ended FROM results WHERE game = $1 LIMIT 1`, search.From).into(&from.Day, &from.Ended)
		if errors.Is(err, domain.ErrNotFound) {
			return nil, nil
		}
		if err != nil {
			return nil, err
		}
	}
	var found []league.Position
	for _, shelf := range search.Ranges {
		var p league.Position
		err := selectRange(q, search, from, shelf).each(func() { found = append(found, p) }, &p.Day, &p.Ended, &p.Game)
		if err != nil {
			return nil, err
		}
	}
	slices.SortFunc(found, league.Position.Compare)
	if !search.Newer {
		slices.Reverse(found)
	}
	return found[:min(len(found), search.Limit)], nil
}

func selectRange(q session, search league.Search, from league.Position, shelf league.ResultRange) selection {
	after, before := league.Position{Day: shelf.Span.First}, league.Position{Day: shelf.Span.Last + 1}
	order := `day DESC, ended DESC, game DESC`
	switch {
	case search.Newer:
		after, order = slices.MaxFunc([]league.Position{after, from}, league.Position.Compare), `day, ended, game`
	case search.From != 0:
		before = slices.MinFunc([]league.Position{before, from}, league.Position.Compare)
	}
	args := []any{
		search.League, search.Kind, variantKey(shelf.Variant), shelf.Outcome,
		after.Day, after.Ended, after.Game, before.Day, before.Ended, before.Game,
	}
	var filter string
	switch {
	case shelf.Word != "":
		// Written so that the planner takes the word's index, where there is less to pass over.
		filter, args = `word <> '' AND word = $11 AND (player = $12 OR $12 = 0)`, append(args, shelf.Word, search.Player)
	case search.Player != domain.Nobody:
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
