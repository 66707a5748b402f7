package storage

import (
	"context"
	"slices"

	"parlor/engines/domain"
	"parlor/engines/league"
)

// isFinisher is true of the results of puzzle $1 to $4 with outcome $5. With both outcomes in one query,
// PostgreSQL would read every day's. The last term allows results_by_tries, which has all that is asked for.
var isFinisher = ` league = $1 AND kind = $2 AND variant = $3 AND day = $4 AND outcome = ` + varying("$5") + `
	AND variant LIKE '` + league.DailyMode + `/%' `

var finishedOutcomes = []domain.Outcome{domain.Won, domain.Lost}

// ListSummaries tells how a server did at those of the puzzles that somebody finished. It reads no word.
func (s *Store) ListSummaries(ctx context.Context, puzzles ...league.Daily) ([]league.Summary, error) {
	return s.listSummaries(ctx, puzzles, func(*querier, *league.Summary) {})
}

// ListRecaps is ListSummaries for a day that has closed, with the words and the milestones.
func (s *Store) ListRecaps(ctx context.Context, puzzles ...league.Daily) ([]league.Summary, error) {
	return s.listSummaries(ctx, puzzles, func(q *querier, summary *league.Summary) {
		selectDailyWord(q, summary.Daily).queueInto(&summary.Word)
		queueMilestones(q, summary.Daily, &summary.Milestones)
	})
}

func (s *Store) listSummaries(ctx context.Context, puzzles []league.Daily, queueMore func(*querier, *league.Summary)) ([]league.Summary, error) {
	q, summaries := s.reader(ctx), make([]league.Summary, len(puzzles))
	for i, d := range puzzles {
		summaries[i].Daily = d
		for _, outcome := range finishedOutcomes {
			f := league.Finisher{Outcome: outcome}
			q.query(`
				SELECT player, `+memberName("r.player")+`, tries
				FROM results r WHERE`+isFinisher+`ORDER BY ended, game`, dailyArgs(d, outcome)...).
				queueEach(func() { summaries[i].Finishers = append(summaries[i].Finishers, f) }, &f.Player, &f.Name, &f.Tries)
		}
	}
	if err := q.flush(); err != nil {
		return nil, err
	}
	summaries = slices.DeleteFunc(summaries, func(summary league.Summary) bool { return summary.Finishers == nil })
	for i := range summaries {
		queueServerDays(q, summaries[i].Daily, &summaries[i].ServerDays)
		queueMore(q, &summaries[i])
	}
	return summaries, q.flush()
}

// FindOthers returns how everyone but one player did at a puzzle, with the games of the first to finish it.
func (s *Store) FindOthers(ctx context.Context, d league.Daily, player domain.UserID, mostGames int) (league.Others, error) {
	q, others := s.reader(ctx), league.Others{WinsByTries: map[int]int{}}
	var tries, count int
	q.query(`SELECT tries, count(*) FROM results WHERE`+isFinisher+`AND player <> $6 GROUP BY tries`, dailyArgs(d, domain.Won, player)...).
		queueEach(func() { others.WinsByTries[tries] = count }, &tries, &count)
	q.query(`SELECT count(*) FROM results WHERE`+isFinisher+`AND player <> $6`, dailyArgs(d, domain.Lost, player)...).queueInto(&others.Lost)

	first := func(outcome string) string {
		return `SELECT game, ended FROM (
			SELECT game, ended FROM results WHERE league = $1 AND kind = $2 AND variant = $3 AND day = $4 AND listed = TRUE
				AND outcome = ` + outcome + ` ORDER BY ended, game` + limit(mostGames) + `) one_outcome`
	}
	var g domain.StoredGame
	err := q.query(`
		SELECT id, ending, state FROM (`+first("$5")+` UNION ALL `+first("$6")+` ORDER BY ended, game`+limit(mostGames)+`) earliest
		JOIN games ON id = earliest.game ORDER BY ended, id`, dailyArgs(d, domain.Won, domain.Lost)...).
		each(func() { others.Games = append(others.Games, g) }, &g.ID, &g.Ending, &g.State)
	return others, err
}
