package storage

import (
	"context"
	"slices"

	"parlor/engines/domain"
)

// A player has one name in a server: the newest. A move that brings a new name changes it in the
// ranking and in their recent games there. FinishRenames does their older games.

// otherNameError fails a write in which a new seat's name differs from the one that is stored.
type otherNameError struct{ seat int }

func (otherNameError) Error() string { return "the player has another name" }

// memberName is the name of a player in league $1. As a join, PostgreSQL would read every member's for a page.
func memberName(player string) string {
	return `coalesce((SELECT name FROM members WHERE league = $1 AND player = ` + player + `), '')`
}

// These are about player $1 in server $2.
var (
	isRankedMember = `league = (SELECT league FROM servers WHERE id = $2) AND player = $1`
	recentInServer = `SELECT game FROM (` + recentGames + `) recent WHERE (SELECT server FROM games WHERE id = game) = $2`
	// hasName holds unless the ranking, or else the player's latest game, has a name other than $3.
	hasName = `$3 = coalesce((SELECT name FROM members WHERE ` + isRankedMember + `), (
		SELECT name FROM seats WHERE player = $1 AND game = (` + recentInServer + ` ORDER BY game DESC LIMIT 1) LIMIT 1), $3)`
)

// refreshNames stores the names that a change has changed, and requires that its other new seats' are the stored ones.
func refreshNames(q *querier, c *domain.Change) {
	g := &c.Game
	for _, seat := range c.Renamed {
		rename(q, g, g.Seats[seat])
	}
	for _, at := range newSeats(c) {
		if seat := g.Seats[at]; seat.Player.IsMember() && !slices.Contains(c.Renamed, at) {
			q.require(otherNameError{at}, hasName, seat.Player, g.Server, seat.Name)
		}
	}
}

func rename(q *querier, g *domain.StoredGame, seat domain.Seat) {
	// The new revision makes every process drop the copies that it has in memory.
	q.queue(`UPDATE games SET revision = revision + 1 WHERE id IN (`+recentInServer+`) AND ending = 0 AND id <> $3`, seat.Player, g.Server, g.ID)
	q.queue(markCards+`server = $1`, g.Server)
	q.queue(`UPDATE seats SET name = $3 WHERE game IN (`+recentInServer+` UNION SELECT CAST($4 AS BIGINT)) AND player = $1`,
		seat.Player, g.Server, seat.Name, g.ID)
	q.queueAll([]string{
		`UPDATE members SET name = $3 WHERE ` + isRankedMember,
		`INSERT INTO renames (player, server, name, upto)
		SELECT $1, $2, $3, game FROM seats WHERE player > 0 AND player = $1 ORDER BY game DESC LIMIT 1 OFFSET ` + recentSeats + `
		ON CONFLICT (player, server) DO UPDATE SET name = $3, upto = excluded.upto`,
	}, seat.Player, g.Server, seat.Name)
}

// FinishRenames puts new names in players' older games, in writes small enough to delay no move.
func (s *Store) FinishRenames(ctx context.Context) error {
	const batch = "200"
	for {
		var player domain.UserID
		var server domain.ServerID
		if err := s.reader(ctx).query(`SELECT player, server FROM renames LIMIT 1`).intoIfAny(&player, &server); err != nil || player == 0 {
			return err
		}
		const (
			isRename = ` player = $1 AND server = $2`
			left     = `SELECT game FROM seats WHERE player > 0 AND player = $1 AND game <= (SELECT upto FROM renames WHERE` + isRename + `) ORDER BY game DESC`
		)
		err := s.writeExclusive(ctx, func(q *querier) error {
			q.queueAll([]string{
				`UPDATE seats SET name = (SELECT name FROM renames WHERE` + isRename + `)
				WHERE game IN (` + left + ` LIMIT ` + batch + `) AND player = $1 AND (SELECT server FROM games WHERE id = game) = $2`,
				`UPDATE renames SET upto = coalesce((` + left + ` LIMIT 1 OFFSET ` + batch + `), 0) WHERE` + isRename,
				`DELETE FROM renames WHERE upto = 0 AND` + isRename,
			}, player, server)
			return nil
		})
		if err != nil {
			return err
		}
	}
}
