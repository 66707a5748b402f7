package storage

import (
	"context"
	"time"
)

// Each deletion here removes totals and names at once, with a first batch of games,
// and queues the rest for Purge. It reports whether any is left.

// dropScores and dropMember take a player and a league.
var (
	dropScores = []string{
		`DELETE FROM totals WHERE player = $1 AND league = $2`,
		`DELETE FROM tallies WHERE player = $1 AND league = $2`,
		`DELETE FROM streaks WHERE player = $1 AND league = $2`,
	}
	dropMember = append([]string{`DELETE FROM members WHERE player = $1 AND league = $2`}, dropScores...)
)

// Erase deletes a player everywhere, in all games begun before the request. Their open games
// go, unless a channel shares them; games against others stay, with Nobody in their seat.
func (s *Store) Erase(ctx context.Context, player UserID, request RequestID, now time.Time) (unfinished bool, err error) {
	return s.beginPurge(ctx, purge{player: player, upto: int64(request)}, func(q session) error {
		err := q.execAll([]string{
			`DELETE FROM games WHERE id IN (SELECT game FROM holds WHERE player = $1) AND NOT shared`,
			`UPDATE holds SET player = 0 WHERE player = $1`,
			`DELETE FROM players WHERE id = $1`,
		}, player)
		if err != nil {
			return err
		}
		leagues, err := column[LeagueID](q.query(`SELECT league FROM members WHERE player = $1`, player))
		if err != nil {
			return err
		}
		for _, league := range leagues {
			if err := q.execAll(dropMember, player, league); err != nil {
				return err
			}
			// A direct message had nobody else in it, so its words may follow.
			if server := ServerID(league); server.IsDirectMessage() {
				if err := q.exec(markLeft, server, millis(now)); err != nil {
					return err
				}
			}
		}
		return nil
	})
}

// Void deletes a player's results in a league so far. Their opponents keep theirs.
func (s *Store) Void(ctx context.Context, league LeagueID, player UserID, now time.Time) (unfinished bool, err error) {
	return s.beginPurge(ctx, purge{league, player, millis(now)}, func(q session) error {
		return q.execAll(dropScores, player, league)
	})
}

// Reset gives a server a new, empty league. It returns ErrConflict if the old one was reset already.
func (s *Store) Reset(ctx context.Context, server ServerID, old LeagueID, request RequestID) error {
	_, err := s.beginPurge(ctx, purge{league: old}, func(q session) error {
		if err := q.exec(ensureServer, server); err != nil {
			return err
		}
		return q.change(ErrConflict, `UPDATE servers SET league = $3 WHERE id = $1 AND league = $2`, server, old, request)
	})
	return err
}

func (s *Store) beginPurge(ctx context.Context, p purge, first func(session) error) (bool, error) {
	var unfinished bool
	err := s.write(ctx, func(q session) (err error) {
		if err := first(q); err != nil {
			return err
		}
		if unfinished, err = p.step(q); err != nil || !unfinished {
			return err
		}
		return p.queue(q)
	})
	if err != nil || !unfinished {
		return false, err
	}
	select {
	case s.purgeQueued <- struct{}{}:
	default:
	}
	return true, nil
}
