package storage

import (
	"context"

	"parlor/engines/domain"
)

// Each deletion here removes totals and names at once, with a first batch of games,
// and queues the rest for Purge. It reports whether any is left.

// These statements take a player as $1 and a league as $2.
var (
	deleteScores = []string{
		// A voided rival's name may have been kept only for this player's score against them.
		`DELETE FROM members WHERE league = $2 AND player IN (SELECT rival FROM tallies WHERE player = $1 AND league = $2)
			AND ` + needsNoName,
		`DELETE FROM totals WHERE player = $1 AND league = $2`,
		`DELETE FROM tallies WHERE player = $1 AND league = $2`,
		`DELETE FROM streaks WHERE player = $1 AND league = $2`,
	}
	deleteMember = append([]string{`DELETE FROM members WHERE player = $1 AND league = $2`}, deleteScores...)
)

// needsNoName is true of a member of league $2 who has no result or score, and is no rival of any player but $1.
const needsNoName = `NOT EXISTS (SELECT 1 FROM results r WHERE r.league = $2 AND r.player = members.player)
	AND NOT EXISTS (SELECT 1 FROM tallies t WHERE t.league = $2 AND t.player = members.player)
	AND NOT EXISTS (SELECT 1 FROM tallies t WHERE t.rival > 0 AND t.rival = members.player AND t.league = $2 AND t.player <> $1)`

// erasePlayer's statements take the player as $1.
var erasePlayer = []string{
	`DELETE FROM settings WHERE player = $1`,
	`DELETE FROM purges WHERE player = $1`,
	`DELETE FROM renames WHERE player = $1`,
	`UPDATE holds SET player = 0 WHERE player = $1`,

	// A direct message with no game yet has no recorded owner. It may be this player's, so it goes too.
	`DELETE FROM dailies WHERE server IN (SELECT id FROM servers WHERE id < 0 AND player IN (0, $1))`,
	`DELETE FROM servers WHERE id < 0 AND player IN (0, $1)`,

	// Others' scores against the player become scores against Nobody.
	`INSERT INTO tallies (league, player, kind, rival, tries, won, lost, drawn)
	SELECT league, player, kind, 0, tries, won, lost, drawn FROM tallies WHERE rival > 0 AND rival = $1
	ON CONFLICT (league, player, kind, rival, tries) DO UPDATE
	SET won = tallies.won + excluded.won, lost = tallies.lost + excluded.lost, drawn = tallies.drawn + excluded.drawn`,
	`DELETE FROM tallies WHERE rival > 0 AND rival = $1`,
}

// ErasePlayer deletes a player everywhere. Their open games go, unless a channel shares them; games in
// which others have a result stay, with Nobody in their seat.
func (s *Store) ErasePlayer(ctx context.Context, player domain.UserID) (unfinished bool, err error) {
	return s.beginPurge(ctx, func(q *querier) (purge, error) {
		p := purge{player: player}
		var open []domain.GameID
		var leagues []domain.LeagueID
		q.query(`SELECT game FROM seats WHERE player > 0 AND player = $1 ORDER BY game DESC LIMIT 1`, player).queueInto(&p.upto)
		queueColumn(q.query(`SELECT game FROM seats JOIN games ON id = game WHERE player > 0 AND player = $1 AND ending = 0`, player), &open)
		queueColumn(q.query(`SELECT league FROM members WHERE player = $1`, player), &leagues)
		if err := q.flush(); err != nil {
			return p, err
		}
		q.queue(markCards+`server IN (
			SELECT server FROM card_games WHERE game IN (SELECT game FROM seats WHERE player > 0 AND player = $1)
			UNION SELECT id FROM servers WHERE league IN (SELECT league FROM members WHERE player = $1))`, player)
		for _, game := range open {
			q.queueAll(unseat, game, player)
		}
		for _, league := range leagues {
			q.queueAll(deleteMember, player, league)
		}
		q.queueAll(erasePlayer, player)
		return p, nil
	})
}

// VoidPlayer deletes a player's results in a server so far. Their opponents keep theirs.
func (s *Store) VoidPlayer(ctx context.Context, server domain.ServerID, player domain.UserID) (unfinished bool, err error) {
	return s.beginPurge(ctx, func(q *querier) (purge, error) {
		p := purge{league: domain.LeagueID(server), player: player}
		err := q.query(`
			SELECT league, (SELECT coalesce(max(ended), 0) FROM results WHERE league = servers.league AND player = $2)
			FROM servers WHERE id = $1`, server, player).intoIfAny(&p.league, &p.upto)
		q.queueAll(deleteScores, player, p.league)
		return p, err
	})
}

// ResetLeague gives a server a new, empty league. It returns ErrConflict if the old one was reset already.
func (s *Store) ResetLeague(ctx context.Context, server domain.ServerID, old domain.LeagueID, request domain.RequestID) error {
	_, err := s.beginPurge(ctx, func(q *querier) (purge, error) {
		q.queue(ensureServer, server)
		q.queueOrFail(domain.ErrConflict, `UPDATE servers SET league = $3 WHERE id = $1 AND league = $2`, server, old, request)
		q.queue(markCards+`server = $1`, server)
		return purge{league: old}, nil
	})
	return err
}

// beginPurge runs first, which returns a purge, and then one step of that purge, in one write.
// It reports whether it had to queue the rest.
func (s *Store) beginPurge(ctx context.Context, first func(*querier) (purge, error)) (bool, error) {
	var p purge
	var unfinished bool
	err := s.writeExclusive(ctx, func(q *querier) (err error) {
		p, err = first(q)
		if err != nil {
			return err
		}
		unfinished, err = p.step(q)
		if unfinished {
			p.queue(q)
		}
		return err
	})
	if err != nil {
		return false, err
	}
	if unfinished {
		p.log(s.Log, "queued a deletion")
	} else {
		p.log(s.Log, purgeFinished)
	}
	select {
	case s.purgeQueued <- struct{}{}:
	default:
	}
	return unfinished, nil
}
