package storage

import (
	"context"
	"errors"
	"time"

	"parlor/engines/domain"
)

// KeptAfterLeaving is how long a server's data outlives both the bot's removal and the last play there.
const KeptAfterLeaving = 30 * 24 * time.Hour

// A server's time without the bot is added up in steps, in left_for. With the difference of two
// dates, one wrong reading of the clock could delete its data.
const (
	shortestStep = time.Hour
	// A step over longestStep is taken for a wrong clock and not counted, so neither is a long downtime.
	longestStep = 24 * time.Hour
)

// leftAt returns a time for the left_at column. It is never 0, which means that the bot is in the server.
func leftAt(now time.Time) int64 { return max(1, millis(now)) }

// restartAbsence counts from 0 again, because somebody played.
// A server can have the commands without having the bot as a member.
func (s *Store) restartAbsence(ctx context.Context, id domain.ServerID) error {
	_, err := s.updateServer(ctx, `UPDATE servers SET left_for = 0 WHERE id = $1`, id)
	return err
}

// DeleteLeftServers counts the time for which servers have been without the bot, and deletes the
// data of those that have been so for long enough. It leaves most of their results to Purge.
func (s *Store) DeleteLeftServers(ctx context.Context, shards domain.Shards, now time.Time) error {
	type absence struct {
		server      domain.ServerID
		at, counted int64
	}
	var a absence
	var absences []absence
	err := s.reader(ctx).query(`
		SELECT id, left_at, left_for FROM servers WHERE left_at > 0 AND abs(left_at - $1) >= $2 AND `+inShards(shards, "id"),
		leftAt(now), shortestStep.Milliseconds()).each(func() { absences = append(absences, a) }, &a.server, &a.at, &a.counted)
	if err != nil {
		return err
	}
	for _, a := range absences {
		// A step back is counted too, and so undoes a wrong step forward.
		step := leftAt(now) - a.at
		if max(step, -step) > longestStep.Milliseconds() {
			step = 0
		}
		// This step is left out of the count, since this reading of the clock could be wrong.
		if a.counted >= KeptAfterLeaving.Milliseconds() && step > 0 {
			err = s.deleteServer(ctx, a.server)
		} else {
			_, err = s.updateServer(ctx, `UPDATE servers SET left_at = $3, left_for = left_for + $4 WHERE id = $1 AND left_at = $2`,
				a.server, a.at, leftAt(now), step)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (s *Store) deleteServer(ctx context.Context, id domain.ServerID) error {
	// Games that were set aside never expire, so they go here. Finding them reads the whole table,
	// which is too slow to do inside the write.
	unrecorded, err := column[domain.GameID](s.reader(ctx).query(
		`SELECT id FROM games WHERE server = $1 AND NOT EXISTS (SELECT 1 FROM results WHERE game = id)`, id))
	if err != nil {
		return err
	}
	var league domain.LeagueID
	_, err = s.beginPurge(ctx, func(q *querier) (purge, error) {
		err := q.query(`DELETE FROM servers WHERE id = $1 AND left_for >= $2 RETURNING league`, id, KeptAfterLeaving.Milliseconds()).into(&league)
		if err != nil {
			return purge{}, err
		}
		for _, game := range unrecorded {
			q.queue(`DELETE FROM games WHERE id = $1`, game)
		}
		q.queue(`DELETE FROM dailies WHERE server = $1`, id)
		return purge{league: league}, nil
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
