package storage

import (
	"cmp"
	"slices"

	"parlor/engines/domain"
	"parlor/engines/league"
)

func variantKey(v domain.Variant) string { return v.Mode + "/" + v.Language }

// afterDeletions fits a record to the deletions that were asked for before it, of which Purge may
// still have some to finish: it takes the league of the last reset, and leaves out erased players.
func afterDeletions(q querier, r domain.Record, g *domain.StoredGame) (domain.Record, error) {
	r.Results = slices.Clone(r.Results)
	var p purge
	err := q.query(`
		SELECT s.league, coalesce(p.league, 0), coalesce(p.player, 0), coalesce(upto, 0)
		FROM servers s LEFT JOIN purges p ON p.league IN (0, s.league) WHERE id = $1`, g.Server).each(func() {
		switch at := slices.IndexFunc(r.Results, func(result domain.Result) bool { return result.Player == p.player }); {
		case at < 0:
			// This deletion concerns none of the players.
		case p.league != 0:
			// The player's earlier results are being voided. An expired game is dated at its deadline,
			// which may be among theirs, so date it after them.
			r.Ended = fromMillis(max(millis(r.Ended), p.upto+1))
		case int64(g.ID) <= p.upto:
			// The player is being erased, and the erasure has not reached this game yet.
			r.Results = slices.Delete(r.Results, at, at+1)
			for i := range r.Results {
				r.Results[i].Rival = domain.Nobody
			}
		}
	}, &r.League, &p.league, &p.player, &p.upto)
	return r, err
}

func insertRecord(q querier, r *domain.Record, g *domain.StoredGame) error {
	// Two games of the same pair must lock their rows in the same order.
	byPlayer := slices.SortedFunc(slices.Values(r.Results), func(a, b domain.Result) int { return cmp.Compare(a.Player, b.Player) })
	for _, result := range byPlayer {
		err := q.exec(`
			INSERT INTO results (game, player, league, kind, variant, outcome, listed, word, tries, day, ended)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)`,
			g.ID, result.Player, r.League, g.Kind, variantKey(r.Variant), result.Outcome, result == r.Results[0],
			r.Word, r.Tries, r.Day, millis(r.Ended))
		if err != nil {
			return err
		}
		err = q.exec(`INSERT INTO members (league, player, name) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`,
			r.League, result.Player, result.Name)
		if err != nil {
			return err
		}
		if err := countResult(q, r, g, result); err != nil {
			return err
		}
	}
	return nil
}

// countResult adds a result to the player's statistics and, if the game is ranked, to their totals.
func countResult(q querier, r *domain.Record, g *domain.StoredGame, result domain.Result) error {
	tally, counts := league.TallyOf(r, result)
	if !counts {
		return nil
	}
	if err := addTally(q, r.League, result.Player, g.Kind, tally); err != nil {
		return err
	}
	// $4 is 1 for a win, which lengthens the streak, and 0 for anything else, which ends it.
	// This also locks the row, which addTotals relies on.
	err := q.exec(`
		INSERT INTO streaks (league, player, kind, running, best) VALUES ($1, $2, $3, $4, $4)
		ON CONFLICT (league, player, kind) DO UPDATE SET running = (streaks.running + 1) * $4,
			best = CASE WHEN streaks.running = streaks.best THEN streaks.best + $4 ELSE streaks.best END`,
		r.League, result.Player, g.Kind, tally.Won)
	if err != nil || !g.Ranked {
		return err
	}
	return addTotals(q, r, g, result.Player, league.Total{Points: result.Points, Score: tally.Score, Tries: tally.Tries})
}
