package storage

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"parlor/engines/domain"
)

const (
	// purgeBatch is the most games or members that one write deletes, so that no move waits long.
	purgeBatch = 20

	purgeFinished = "finished a deletion"
)

// purge is a deletion too large for one write, and a row of the purges table. It erases a player
// (no league), voids a player's results (both), or deletes a league (no player). With neither, it
// is a Scrub that has yet to run, queued so that a crash does not lose it.
type purge struct {
	league domain.LeagueID
	player domain.UserID
	// upto spares what came after the request. It is the last game id of an erasure, or the last end
	// time of a voiding. For a Scrub it counts deletions, so that one during the Scrub gets another.
	upto int64
}

func (p purge) queue(q *querier) {
	q.queue(`
		INSERT INTO purges (league, player, upto) VALUES ($1, $2, $3)
		ON CONFLICT (league, player) DO UPDATE SET upto = $3`,
		p.league, p.player, p.upto)
}

const (
	queueScrub = `
		INSERT INTO purges (league, player, upto) VALUES (0, 0, 1)
		ON CONFLICT (league, player) DO UPDATE SET upto = purges.upto + 1`
	dequeuePurge = `DELETE FROM purges WHERE league = $1 AND player = $2 AND upto = $3`
)

// log never names the player.
func (p purge) log(log *slog.Logger, message string) {
	switch {
	case p.league == 0:
		log.Info(message, "of", "a player's data")
	case p.player == domain.Nobody:
		log.Info(message, "of", "a server's results", "league", p.league)
	default:
		log.Info(message, "of", "a player's results", "league", p.league)
	}
}

// PurgeQueued tells whoever calls Purge that a deletion has just left it work.
func (s *Store) PurgeQueued() <-chan struct{} { return s.purgeQueued }

// nextPurge returns players' deletions first, then the Scrub, and last the leagues, which take longest.
func nextPurge(q *querier) (p purge, err error) {
	err = q.query(`SELECT league, player, upto FROM purges ORDER BY player DESC, league LIMIT 1`).into(&p.league, &p.player, &p.upto)
	return p, err
}

func (p purge) isScrub() bool { return p.league == 0 && p.player == domain.Nobody }

// Purge carries out the queued deletions, and scrubs after each. After every step it pauses for as
// long as the step took, which leaves the database to moves half of the time.
func (s *Store) Purge(ctx context.Context) error {
	for {
		began := time.Now()
		p, err := nextPurge(s.reader(ctx))
		switch {
		case errors.Is(err, domain.ErrNotFound):
			return nil
		case err != nil:
			return err
		case p.isScrub():
			err = s.runScrub(ctx, p)
		default:
			err = s.advancePurge(ctx, p)
		}
		if err != nil {
			return err
		}
		select {
		case <-time.After(time.Since(began)):
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

func (s *Store) runScrub(ctx context.Context, p purge) error {
	if err := s.Scrub(ctx); err != nil {
		return err
	}
	return s.exec(ctx, dequeuePurge, p.league, p.player, p.upto)
}

func (s *Store) advancePurge(ctx context.Context, p purge) error {
	var unfinished bool
	err := s.writeExclusive(ctx, func(q *querier) (err error) {
		if err := q.query(`SELECT upto FROM purges WHERE league = $1 AND player = $2`, p.league, p.player).into(&p.upto); err != nil {
			return err
		}
		unfinished, err = p.step(q)
		if !unfinished {
			q.queue(dequeuePurge, p.league, p.player, p.upto)
		}
		return err
	})
	switch {
	case errors.Is(err, domain.ErrNotFound):
		// Another process has finished it.
		return nil
	case err == nil && !unfinished:
		p.log(s.Log, purgeFinished)
	}
	return err
}
