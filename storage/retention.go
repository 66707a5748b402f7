package storage

import (
	"context"
	"errors"
	"time"

	"parlor/engines/domain"
)

// KeptAfterLeaving is how long a server's data outlives both the bot's removal and the last play there.
const KeptAfterLeaving = 30 * 24 * time.Hour

// That time is counted up in steps, since the difference of two dates would trust both.
const (
	shortestStep = time.Hour
	// longestStep leaves out a wrong reading of the clock, and so a long downtime too.
	longestStep = 24 * time.Hour
)

// markTime is a value for left_at, where 0 would mean no mark.
func markTime(now time.Time) int64 { return max(1, millis(now)) }

// notePlay starts the count again. A server can have the commands without having the bot as a member.
func (s *Store) notePlay(ctx context.Context, id domain.ServerID) error {
	_, err := s.changeMark(ctx, `UPDATE servers SET left_for = 0 WHERE id = $1`, id)
	return err
}

// DeleteLeftServers counts the time for which servers have been without the bot, and deletes the
// data of those that have been so for long enough. It leaves most of their results to Purge.
func (s *Store) DeleteLeftServers(ctx context.Context, shards domain.Shards, now time.Time) error {
	type mark struct {
		server      domain.ServerID
		at, counted int64
	}
	var m mark
	var marks []mark
	err := s.reader(ctx).query(`
		SELECT id, left_at, left_for FROM servers WHERE left_at > 0 AND abs(left_at - $1) >= $2 AND `+inShards(shards, "id"),
		markTime(now), shortestStep.Milliseconds()).each(func() { marks = append(marks, m) }, &m.server, &m.at, &m.counted)
	if err != nil {
		return err
	}
	for _, m := range marks {
		// A step back is counted too, and so undoes a wrong step forward.
		step := markTime(now) - m.at
		if max(step, -step) > longestStep.Milliseconds() {
			step = 0
		}
		// The count has to be full before this reading, which could be the wrong one.
		if m.counted >= KeptAfterLeaving.Milliseconds() && step > 0 {
			err = s.dropServer(ctx, m.server)
		} else {
			_, err = s.changeMark(ctx, `UPDATE servers SET left_at = $3, left_for = left_for + $4 WHERE id = $1 AND left_at = $2`,
				m.server, m.at, markTime(now), step)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (s *Store) dropServer(ctx context.Context, id domain.ServerID) error {
	// Games that were set aside never expire. No index finds them, so this is read before the write.
	unrecorded, err := column[domain.GameID](s.reader(ctx).query(
		`SELECT id FROM games WHERE server = $1 AND NOT EXISTS (SELECT 1 FROM results WHERE game = id)`, id))
	if err != nil {
		return err
	}
	var league domain.LeagueID
	_, err = s.beginPurge(ctx, func(q session) (purge, error) {
		err := q.query(`DELETE FROM servers WHERE id = $1 AND left_for >= $2 RETURNING league`, id, KeptAfterLeaving.Milliseconds()).into(&league)
		for i := 0; err == nil && i < len(unrecorded); i++ {
			err = q.exec(`DELETE FROM games WHERE id = $1`, unrecorded[i])
		}
		if err != nil {
			return purge{}, err
		}
		return purge{league: league}, q.exec(`DELETE FROM dailies WHERE server = $1`, id)
	})
	switch {
	case errors.Is(err, domain.ErrNotFound):
		// Somebody has just played there, or added the bot back.
		return nil
	case err == nil:
		s.Log.Info("deleted a server that the bot is not in", "server", id, "league", league)
	}
	return err
}
