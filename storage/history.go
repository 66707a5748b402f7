package storage

import (
	"context"
	"errors"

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
	var p league.Position
	for _, r := range search.Ranges {
		selectRange(q, search, from, r).queueEach(func() { found = append(found, p) }, &p.Day, &p.Ended, &p.Game)
	}
	if err := q.flush(); err != nil {
		return nil, err
	}
	return search.Page(found), nil
}

func selectRange(q *querier, search league.Search, from league.Position, r league.ResultRange) selection {
	after, before := search.Bounds(r, from)
	order := `day DESC, ended DESC, game DESC`
	if search.Newer {
		order = `day, ended, game`
	}
	args := []any{
		search.League, search.Kind, variantKey(r.Variant), r.Outcome,
		after.Day, after.Ended, after.Game, before.Day, before.Ended, before.Game,
	}
	var filter string
	switch {
	case r.Word != "":
		// word <> '' allows the word's partial index, and the OR rules out the player's, which has more rows to skip.
		filter, args = `word <> '' AND word = $11 AND (player = $12 OR $12 = 0) AND `+notOnAnOpenCard, append(args, r.Word, search.Player)
	case search.Player != domain.Nobody:
		filter, args = `player = $11`, append(args, search.Player)
	default:
		filter, args = `listed = $11`, append(args, !r.Unlisted)
	}
	return q.query(`
		SELECT day, ended, game FROM results
		WHERE league = $1 AND kind = $2 AND variant = $3 AND outcome = `+varying("$4")+` AND `+filter+`
			AND (day, ended, game) > ($5, $6, $7) AND (day, ended, game) < ($8, $9, $10)
		ORDER BY `+order+limit(search.Limit), args...)
}

// notOnAnOpenCard keeps a search by word from telling which word a race has.
const notOnAnOpenCard = `NOT EXISTS (
	SELECT 1 FROM card_games c JOIN games race ON race.id = c.number WHERE c.game = results.game AND race.ending = 0)`
