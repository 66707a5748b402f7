package storage

import (
	"cmp"
	"slices"

	"parlor/engines/domain"
	"parlor/engines/league"
)

func variantKey(v domain.Variant) string { return v.Mode + "/" + v.Language }

// saveRecord stores what a finished game leaves behind. It first reads all that this depends on.
func (s *Store) saveRecord(q *querier, r domain.Record, g *domain.StoredGame) error {
	r.Results = slices.Clone(r.Results)
	s.lockTotals(q, g.Kind, r.Results)
	totals := map[domain.UserID]boardTotals{}
	for i, result := range r.Results {
		if result.Quota != nil {
			var uses int
			q.query(useKey+` RETURNING used`, s.keyArgs(g.Server, *result.Quota)...).queueEach(func() {
				if uses > league.RankedPerDay {
					r.Results[i].Points = 0
				}
			}, &uses)
		}
		totals[result.Player] = readTotals(q, &r, g, result.Player)
	}
	if err := fitToDeletions(q, &r, g); err != nil {
		return err
	}
	for i, result := range r.Results {
		q.queue(`
			INSERT INTO results (game, player, league, kind, variant, outcome, listed, word, tries, day, ended)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)`,
			g.ID, result.Player, r.League, g.Kind, variantKey(r.Variant), result.Outcome, i == 0, r.Word, r.Tries, r.Day, millis(r.Ended))
		countResult(q, &r, g, result, totals[result.Player])
	}
	// Games of other kinds write these rows too, and all must lock them in the same order.
	slices.SortFunc(r.Results, func(a, b domain.Result) int { return cmp.Compare(a.Player, b.Player) })
	for _, result := range r.Results {
		q.queue(`INSERT INTO members (league, player, name) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`, r.League, result.Player, result.Name)
	}
	return nil
}

// fitToDeletions fits a record to the deletions that were asked for before it, of which Purge may
// still have some to finish: it takes the league of the last reset, and leaves out erased players.
func fitToDeletions(q *querier, r *domain.Record, g *domain.StoredGame) error {
	var p purge
	return q.query(`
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
}

// countResult adds a result to the player's statistics and, if the game is ranked, to their totals.
func countResult(q *querier, r *domain.Record, g *domain.StoredGame, result domain.Result, totals boardTotals) {
	tally, counts := league.TallyOf(r, result)
	if !counts {
		return
	}
	addTally(q, r.League, result.Player, g.Kind, tally)
	// $4 is 1 for a win, which lengthens the streak, and 0 for anything else, which ends it.
	q.queue(`
		INSERT INTO streaks (league, player, kind, running, best) VALUES ($1, $2, $3, $4, $4)
		ON CONFLICT (league, player, kind) DO UPDATE SET running = (streaks.running + 1) * $4,
			best = CASE WHEN streaks.running = streaks.best THEN streaks.best + $4 ELSE streaks.best END`,
		r.League, result.Player, g.Kind, tally.Won)
	if g.Ranked {
		addTotals(q, r, g, result.Player, totals, league.Total{Points: result.Points, Score: tally.Score, Tries: tally.Tries})
	}
}
