package storage

import (
	"cmp"
	"slices"

	"parlor/engines/domain"
	"parlor/engines/league"
)

func variantKey(v domain.Variant) string { return v.Mode + "/" + v.Language }

// afterDeletions returns the record as it stands with the deletions that came before it,
// those that Purge has yet to finish included.
func afterDeletions(q session, r domain.Record, g *domain.StoredGame) (domain.Record, error) {
	r.Results = slices.Clone(r.Results)
	var p purge
	err := q.query(`
		SELECT s.league, coalesce(p.league, 0), coalesce(p.player, 0), coalesce(upto, 0)
		FROM servers s LEFT JOIN purges p ON p.league IN (0, s.league) WHERE id = $1`, g.Server).each(func() {
		switch at := slices.IndexFunc(r.Results, func(result domain.Result) bool { return result.Player == p.player }); {
		case at < 0:
		case p.league != 0:
			// A game that expires is dated at its deadline, where the voiding would still find it.
			r.Ended = fromMillis(max(millis(r.Ended), p.upto+1))
		case int64(g.ID) <= p.upto:
			// The erasure will come to this game.
			r.Results = slices.Delete(r.Results, at, at+1)
			for i := range r.Results {
				r.Results[i].Rival = domain.Nobody
			}
		}
	}, &r.League, &p.league, &p.player, &p.upto)
	return r, err
}

func insertRecord(q session, r *domain.Record, g *domain.StoredGame) error {
	// Two games of the same pair must lock their rows in the same order.
	byPlayer := slices.SortedFunc(slices.Values(r.Results), func(a, b domain.Result) int { return cmp.Compare(a.Player, b.Player) })
	for _, result := range byPlayer {
		err := q.exec(`INSERT INTO results VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)`,
			g.ID, result.Player, r.League, g.Kind, variantKey(r.Variant), result.Outcome, result == r.Results[0],
			r.Word, r.Tries, r.Day, millis(r.Ended))
		if err != nil {
			return err
		}
		err = q.exec(`INSERT INTO members VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`, r.League, result.Player, result.Name)
		if err != nil {
			return err
		}
		if !r.HistoryOnly && result.Outcome.Score().Played() > 0 {
			if err := countResult(q, r, g, result); err != nil {
				return err
			}
		}
	}
	return nil
}

// countResult adds a result to the player's statistics and, if the game is ranked, to their totals.
func countResult(q session, r *domain.Record, g *domain.StoredGame, result domain.Result) error {
	score := result.Outcome.Score()
	tries := r.Tries * score.Won
	if err := addTally(q, r.League, result.Player, g.Kind, league.Tally{Rival: result.Rival, Tries: tries, Score: score}); err != nil {
		return err
	}
	err := q.exec(`
		INSERT INTO streaks VALUES ($1, $2, $3, $4, $4)
		ON CONFLICT (league, player, kind) DO UPDATE SET running = (streaks.running + 1) * $4,
			best = CASE WHEN streaks.running = streaks.best THEN streaks.best + $4 ELSE streaks.best END`,
		r.League, result.Player, g.Kind, score.Won)
	if err != nil || !g.Ranked {
		return err
	}
	return addTotals(q, r, g.Kind, league.Standing{Player: result.Player, Points: result.Points, Score: score, Tries: tries})
}
