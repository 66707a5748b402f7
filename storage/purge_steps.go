package storage

import (
	"slices"

	"parlor/engines/domain"
)

// step deletes one batch and reports whether there may be more.
func (p purge) step(q session) (bool, error) {
	stages := []func(session) (int, error){p.voidGames, p.voidName}
	switch {
	case p.player == domain.Nobody:
		stages = []func(session) (int, error){p.dropGames, p.dropMembers}
	case p.league == 0:
		stages = []func(session) (int, error){p.eraseGames}
	}
	for _, stage := range stages {
		if done, err := stage(q); err != nil || done == purgeBatch {
			return true, err
		}
	}
	return false, q.exec(oweScrub)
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

// These take a game and a player.
var (
	// dropResult deletes the game too if that leaves it no results, unless a server's channel is still playing it.
	dropResult = []string{
		`DELETE FROM games WHERE id = $1 AND (ending > 0 OR NOT shared OR server < 0)
			AND NOT EXISTS (SELECT 1 FROM results WHERE game = $1 AND player <> $2)`,
		`DELETE FROM results WHERE game = $1 AND player = $2`,
		`UPDATE results SET listed = TRUE WHERE game = $1 AND player <> $2 AND NOT listed`,
	}
	unseat = slices.Concat(
		// The new revision makes every process drop the copy that it has in memory.
		[]string{`UPDATE games SET revision = revision + 1 WHERE id IN (SELECT game FROM seats WHERE game = $1 AND player = $2)`},
		dropResult,
		[]string{`UPDATE seats SET player = 0, name = '' WHERE game = $1 AND player = $2`},
	)
)

func (p purge) voidGames(q session) (int, error) {
	return forEach(q.query(`SELECT game FROM results WHERE league = $1 AND player = $2 AND ended <= $3`+limit(purgeBatch),
		p.league, p.player, p.upto), dropResult, p.player)
}

func (p purge) voidName(q session) (int, error) {
	return 0, q.exec(`DELETE FROM members WHERE player = $1 AND league = $2 AND `+needsNoName, p.player, p.league)
}

func (p purge) eraseGames(q session) (int, error) {
	return forEach(q.query(`SELECT game FROM seats WHERE player > 0 AND player = $1 AND game <= $2 ORDER BY game DESC`+limit(purgeBatch),
		p.player, p.upto), unseat, p.player)
}
