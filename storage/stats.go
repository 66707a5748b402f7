package storage

import "context"

// Tally is a player's score in one kind of game, against one rival or with one number of tries.
type Tally struct {
	Rival UserID
	// Name is the rival's, and empty unless that is a member.
	Name string
	// Tries is 0 for games that were not won.
	Tries int
	Score
}

// Streak counts wins in a row.
type Streak struct{ Current, Best int }

// Stats is how a player has done in one kind of game.
type Stats struct {
	Score
	Streak Streak
	// WinsByTries counts the games won with each number of tries.
	WinsByTries map[int]int
}

func addTally(q session, league LeagueID, player UserID, kind string, t Tally) error {
	return q.exec(`
		INSERT INTO tallies VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
		ON CONFLICT (league, player, kind, rival, tries) DO UPDATE
		SET won = tallies.won + $6, lost = tallies.lost + $7, drawn = tallies.drawn + $8`,
		league, player, kind, t.Rival, t.Tries, t.Won, t.Lost, t.Drawn)
}

// Stats returns a player's statistics.
func (s *Store) Stats(ctx context.Context, league LeagueID, player UserID, kind string) (Stats, error) {
	q, stats := s.reader(ctx), Stats{WinsByTries: map[int]int{}}
	var t Tally
	err := q.query(`
		SELECT tries, sum(won), sum(lost), sum(drawn) FROM tallies
		WHERE league = $1 AND player = $2 AND kind = $3 GROUP BY tries`, league, player, kind).each(func() {
		stats.Score = Score{stats.Won + t.Won, stats.Lost + t.Lost, stats.Drawn + t.Drawn}
		stats.WinsByTries[t.Tries] = t.Won
	}, &t.Tries, &t.Won, &t.Lost, &t.Drawn)
	if err != nil {
		return Stats{}, err
	}
	err = q.query(`SELECT running, best FROM streaks WHERE league = $1 AND player = $2 AND kind = $3`, league, player, kind).
		intoIfAny(&stats.Streak.Current, &stats.Streak.Best)
	return stats, err
}

// Rivals returns a player's score against each rival: the computer first, then the most played.
func (s *Store) Rivals(ctx context.Context, league LeagueID, player UserID, kind string, offset, most int) (rivals []Tally, err error) {
	var t Tally
	err = s.reader(ctx).query(`
		SELECT rival, coalesce(name, ''), won, lost, drawn
		FROM (
			SELECT rival, won, lost, drawn FROM tallies WHERE league = $1 AND player = $2 AND kind = $3
			ORDER BY rival < 0 DESC, won + lost + drawn DESC, rival`+limit(most)+` OFFSET $4
		) page LEFT JOIN members ON league = $1 AND player = rival
		ORDER BY rival < 0 DESC, won + lost + drawn DESC, rival`, league, player, kind, offset).
		each(func() { rivals = append(rivals, t) }, &t.Rival, &t.Name, &t.Won, &t.Lost, &t.Drawn)
	return rivals, err
}

// Against returns a player's score against one rival.
func (s *Store) Against(ctx context.Context, league LeagueID, player UserID, kind string, rival UserID) (score Score, err error) {
	err = s.reader(ctx).query(`
		SELECT won, lost, drawn FROM tallies WHERE league = $1 AND player = $2 AND kind = $3 AND rival = $4 AND tries = 0`,
		league, player, kind, rival).intoIfAny(&score.Won, &score.Lost, &score.Drawn)
	return score, err
}

// MemberName returns the newest name of a player who has results, or "".
func (s *Store) MemberName(ctx context.Context, league LeagueID, player UserID) (name string, err error) {
	err = s.reader(ctx).query(`SELECT name FROM members WHERE league = $1 AND player = $2`, league, player).intoIfAny(&name)
	return name, err
}
