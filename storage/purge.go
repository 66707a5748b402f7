package storage

import (
	"context"
	"errors"
	"time"
)

// purgeBatch is the most games or members that one write deletes, so that moves pass between.
const purgeBatch = 20

// purge is a row of the purges table.
type purge struct {
	league LeagueID
	player UserID
	// upto is the last game id of an erasure, or the last end time of a voiding.
	upto int64
}

func (p purge) queue(q session) error {
	return q.exec(`INSERT INTO purges VALUES ($1, $2, $3) ON CONFLICT (league, player) DO UPDATE SET upto = $3`,
		p.league, p.player, p.upto)
}

// PurgeQueued tells whoever calls Purge that a deletion has just been left unfinished.
func (s *Store) PurgeQueued() <-chan struct{} { return s.purgeQueued }

// Purge carries out the queued deletions, players' first. It rests for as long as it works.
func (s *Store) Purge(ctx context.Context) error {
	for {
		var p purge
		err := s.reader(ctx).query(`SELECT league, player, upto FROM purges ORDER BY player DESC LIMIT 1`).into(&p.league, &p.player, &p.upto)
		if errors.Is(err, ErrNotFound) {
			return nil
		} else if err != nil {
			return err
		}
		began := time.Now()
		err = s.write(ctx, func(q session) error {
			if unfinished, err := p.step(q); err != nil || unfinished {
				return err
			}
			return q.exec(`DELETE FROM purges WHERE league = $1 AND player = $2 AND upto = $3`, p.league, p.player, p.upto)
		})
		if err != nil {
			return err
		}
		time.Sleep(time.Since(began))
	}
}

// step deletes one batch and reports whether there may be more.
func (p purge) step(q session) (bool, error) {
	stages := []func(session) (int, error){p.voidGames}
	switch {
	case p.player == Nobody:
		stages = []func(session) (int, error){p.dropGames, p.dropMembers}
	case p.league == 0:
		stages = []func(session) (int, error){p.eraseGames, p.eraseAsRival}
	}
	for _, stage := range stages {
		if done, err := stage(q); err != nil || done == purgeBatch {
			return true, err
		}
	}
	return false, nil
}

// forEach runs statements for each id that a query selects, and returns how many there were.
// The statements take that id, and then args.
func forEach(ids selection, statements []string, args ...any) (int, error) {
	found, err := column[int64](ids)
	for i := 0; err == nil && i < len(found); i++ {
		err = ids.execAll(statements, append([]any{found[i]}, args...)...)
	}
	return len(found), err
}

func (p purge) dropGames(q session) (int, error) {
	return forEach(q.query(`SELECT game FROM results WHERE league = $1`+limit(purgeBatch), p.league),
		[]string{`DELETE FROM games WHERE id = $1`})
}

func (p purge) dropMembers(q session) (int, error) {
	return forEach(q.query(`SELECT player FROM members WHERE league = $1`+limit(purgeBatch), p.league), dropMember, p.league)
}

// dropResult takes a game and a player. The game goes too if that leaves it no results.
var dropResult = []string{
	`DELETE FROM games WHERE id = $1 AND ending > 0 AND NOT EXISTS (SELECT 1 FROM results WHERE game = $1 AND player <> $2)`,
	`DELETE FROM results WHERE game = $1 AND player = $2`,
	`UPDATE results SET listed = TRUE WHERE game = $1 AND player <> $2 AND NOT listed`,
}

func (p purge) voidGames(q session) (int, error) {
	return forEach(q.query(`SELECT game FROM results WHERE league = $1 AND player = $2 AND ended <= $3`+limit(purgeBatch),
		p.league, p.player, p.upto), dropResult, p.player)
}

func (p purge) eraseGames(q session) (int, error) {
	return forEach(q.query(`SELECT game FROM seats WHERE player > 0 AND player = $1 AND game <= $2 ORDER BY game DESC`+limit(purgeBatch),
		p.player, p.upto),
		[]string{
			// The new revision makes every process drop the copy that it has in memory.
			`UPDATE games SET revision = revision + 1 WHERE id IN (SELECT game FROM seats WHERE game = $1 AND player = $2)`,
			dropResult[0], dropResult[1], dropResult[2],
			`UPDATE seats SET player = 0, name = '' WHERE game = $1 AND player = $2`,
		}, p.player)
}

// eraseAsRival moves others' scores against the player to their scores against Nobody.
func (p purge) eraseAsRival(q session) (int, error) {
	type row struct {
		league LeagueID
		player UserID
		kind   string
		score  Score
	}
	var r row
	var moved []row
	err := q.query(`
		DELETE FROM tallies WHERE (league, player, kind, rival, tries) IN (
			SELECT league, player, kind, rival, tries FROM tallies WHERE rival > 0 AND rival = $1`+limit(purgeBatch)+`)
		RETURNING league, player, kind, won, lost, drawn`, p.player).
		each(func() { moved = append(moved, r) }, &r.league, &r.player, &r.kind, &r.score.Won, &r.score.Lost, &r.score.Drawn)
	for i := 0; err == nil && i < len(moved); i++ {
		err = addTally(q, moved[i].league, moved[i].player, moved[i].kind, Tally{Rival: Nobody, Score: moved[i].score})
	}
	return len(moved), err
}
