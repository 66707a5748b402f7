package storage

import (
	"slices"

	"parlor/engines/domain"
)

// step deletes one batch and reports whether there may be more.
func (p purge) step(q *querier) (bool, error) {
	stages := []func(*querier) (int, error){p.voidGames, p.voidName, p.markCards}
	switch {
	case p.player == domain.Nobody:
		stages = []func(*querier) (int, error){p.deleteGames, p.deleteMembers}
	case p.league == 0:
		stages = []func(*querier) (int, error){p.eraseGames}
	}
	for _, stage := range stages {
		done, err := stage(q)
		if err != nil || done == purgeBatch {
			return true, err
		}
	}
	q.queue(queueScrub)
	return false, nil
}

// queueForEach queues statements for each id that a query selects, and returns how many there were.
// The statements take that id, and then args.
func queueForEach(ids selection, statements []string, args ...any) (int, error) {
	found, err := column[int64](ids)
	for _, id := range found {
		ids.q.queueAll(statements, append([]any{id}, args...)...)
	}
	return len(found), err
}

func (p purge) deleteGames(q *querier) (int, error) {
	return queueForEach(q.query(`SELECT game FROM results WHERE league = $1`+limit(purgeBatch), p.league),
		[]string{`DELETE FROM games WHERE id = $1`})
}

func (p purge) deleteMembers(q *querier) (int, error) {
	return queueForEach(q.query(`SELECT player FROM members WHERE league = $1`+limit(purgeBatch), p.league), deleteMember, p.league)
}

// These statements take a game as $1 and a player as $2.
var (
	// deleteResult deletes the game too if that leaves it no results, unless a server's channel is still playing it.
	deleteResult = []string{
		`DELETE FROM games WHERE id = $1 AND (ending > 0 OR NOT shared OR server < 0)
			AND NOT EXISTS (SELECT 1 FROM results WHERE game = $1 AND player <> $2)`,
		`DELETE FROM results WHERE game = $1 AND player = $2`,
		`UPDATE results SET listed = TRUE WHERE game = $1 AND player <> $2 AND NOT listed`,
	}
	// unseat also puts Nobody in the player's seat.
	unseat = slices.Concat(
		// The new revision makes every process drop the copy that it has in memory.
		[]string{`UPDATE games SET revision = revision + 1 WHERE id IN (SELECT game FROM seats WHERE game = $1 AND player = $2)`},
		deleteResult,
		[]string{`UPDATE seats SET player = 0, name = '' WHERE game = $1 AND player = $2`},
	)
)

func (p purge) voidGames(q *querier) (int, error) {
	return queueForEach(q.query(`SELECT game FROM results WHERE league = $1 AND player = $2 AND ended <= $3`+limit(purgeBatch),
		p.league, p.player, p.upto), deleteResult, p.player)
}

func (p purge) voidName(q *querier) (int, error) {
	q.queue(`DELETE FROM members WHERE player = $1 AND league = $2 AND `+needsNoName, p.player, p.league)
	return 0, nil
}

func (p purge) markCards(q *querier) (int, error) {
	q.queue(markCards+`server IN (SELECT id FROM servers WHERE league = $1)`, p.league)
	return 0, nil
}

func (p purge) eraseGames(q *querier) (int, error) {
	return queueForEach(q.query(`SELECT game FROM seats WHERE player > 0 AND player = $1 AND game <= $2 ORDER BY game DESC`+limit(purgeBatch),
		p.player, p.upto), unseat, p.player)
}
