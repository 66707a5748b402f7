package storage

import (
	"parlor/engines/domain"
	"parlor/engines/league"
)

// queueMilestones reads the players whose win of the puzzle made their streak a milestone, longest first.
func queueMilestones(q *querier, d league.Daily, milestones *[]league.Milestone) {
	var m league.Milestone
	// Each winner's run is followed back a day at a time, until it breaks or is past the longest milestone.
	// CROSS JOIN keeps SQLite from beginning each step with the results.
	q.query(`
		WITH RECURSIVE runs (player, day, days) AS (
			SELECT player, day, 1 FROM results
			WHERE league = $1 AND kind = $2 AND variant = $3 AND day = $4 AND outcome = $5 AND listed = TRUE
			UNION
			SELECT r.player, r.day, days + CASE WHEN outcome = $5 THEN 1 ELSE 0 END FROM runs CROSS JOIN results r
			WHERE league = $1 AND r.player = runs.player AND kind = $2 AND variant = $3 AND outcome IN ($5, $6)
				AND r.day = runs.day - 1 AND days <= $7
		)
		SELECT `+memberName("runs.player")+`, max(days)
		FROM runs GROUP BY player ORDER BY max(days) DESC, player`,
		dailyArgs(d, domain.Won, domain.Excused, league.LongestMilestone)...).queueEach(func() {
		if league.IsMilestone(m.Days) {
			*milestones = append(*milestones, m)
		}
	}, &m.Name, &m.Days)
}
