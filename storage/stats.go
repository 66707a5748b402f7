package storage

import (
	"context"

	"parlor/engines/domain"
	"parlor/engines/league"
)

func addTally(q *querier, leagueID domain.LeagueID, player domain.UserID, kind string, t league.Tally) {
	q.queue(`
		INSERT INTO tallies (league, player, kind, rival, tries, won, lost, drawn) VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
		ON CONFLICT (league, player, kind, rival, tries) DO UPDATE
		SET won = tallies.won + $6, lost = tallies.lost + $7, drawn = tallies.drawn + $8`,
		leagueID, player, kind, t.Rival, t.Tries, t.Won, t.Lost, t.Drawn)
}

// FindStats returns a player's statistics.
func (s *Store) FindStats(ctx context.Context, leagueID domain.LeagueID, player domain.UserID, kind string) (league.Stats, error) {
	q, stats := s.reader(ctx), league.Stats{}
	var t league.Tally
	q.query(`
		SELECT tries, sum(won), sum(lost), sum(drawn) FROM tallies
		WHERE league = $1 AND player = $2 AND kind = $3 GROUP BY tries`, leagueID, player, kind).
		queueEach(func() { stats.Add(t) }, &t.Tries, &t.Won, &t.Lost, &t.Drawn)
	err := q.query(`SELECT running, best FROM streaks WHERE league = $1 AND player = $2 AND kind = $3`, leagueID, player, kind).
		intoIfAny(&stats.Streak.Current, &stats.Streak.Best)
	return stats, err
}

// ListRivals returns a player's score against each rival: the computer first, then the most played.
func (s *Store) ListRivals(
	ctx context.Context, leagueID domain.LeagueID, player domain.UserID, kind string, offset, most int,
) (rivals []league.Tally, err error) {
	var t league.Tally
	err = s.reader(ctx).query(`
		SELECT rival, `+memberName("rival")+`, won, lost, drawn
		FROM (
			SELECT rival, won, lost, drawn FROM tallies WHERE league = $1 AND player = $2 AND kind = $3
			ORDER BY rival < 0 DESC, won + lost + drawn DESC, rival`+limit(most)+` OFFSET $4
		) page
		ORDER BY rival < 0 DESC, won + lost + drawn DESC, rival`, leagueID, player, kind, offset).
		each(func() { rivals = append(rivals, t) }, &t.Rival, &t.Name, &t.Won, &t.Lost, &t.Drawn)
	return rivals, err
}

// FindScoreAgainst returns a player's score against one rival.
func (s *Store) FindScoreAgainst(
	ctx context.Context, leagueID domain.LeagueID, player domain.UserID, kind string, rival domain.UserID,
) (score domain.Score, err error) {
	err = s.reader(ctx).query(`
		SELECT won, lost, drawn FROM tallies WHERE league = $1 AND player = $2 AND kind = $3 AND rival = $4 AND tries = 0`,
		leagueID, player, kind, rival).intoIfAny(&score.Won, &score.Lost, &score.Drawn)
	return score, err
}

// FindMemberName returns the newest name of a player who has results, or "".
func (s *Store) FindMemberName(ctx context.Context, leagueID domain.LeagueID, player domain.UserID) (name string, err error) {
	err = s.reader(ctx).query(`SELECT name FROM members WHERE league = $1 AND player = $2`, leagueID, player).intoIfAny(&name)
	return name, err
}
