package storage

import (
	"context"

	"parlor/engines/domain"
)

// A player has one name in a server: the newest. A move that brings a new name first changes it
// in all their games there, so that none of those can later write the old name back.

// refreshNames stores those of the names in a change that differ from the stored ones.
func (s *Store) refreshNames(ctx context.Context, c *domain.Change) error {
	g := &c.Game
	for _, seat := range c.Renamed {
		if err := s.rename(ctx, g, g.Seats[seat]); err != nil {
			return err
		}
	}
	for _, seat := range g.Seats[len(g.Seats)-c.NewSeats:] {
		differs, err := s.hasOtherName(ctx, g.Server, seat)
		if differs {
			err = s.rename(ctx, g, seat)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// hasOtherName reports whether the server's ranking, or the player's latest game there, has another name.
func (s *Store) hasOtherName(ctx context.Context, server domain.ServerID, seat domain.Seat) (differs bool, err error) {
	if !seat.Player.IsMember() {
		return false, nil
	}
	err = s.reader(ctx).query(`
		SELECT coalesce((SELECT name FROM members WHERE league = (SELECT league FROM servers WHERE id = $2) AND player = $1), $3) <> $3
			OR coalesce((SELECT name FROM seats WHERE `+seatsInServer+` ORDER BY game DESC LIMIT 1), $3) <> $3`,
		seat.Player, server, seat.Name).into(&differs)
	return differs, err
}

// seatsInServer finds player $1 in server $2.
const seatsInServer = `player > 0 AND player = $1 AND (SELECT server FROM games g WHERE g.id = game) = $2`

func (s *Store) rename(ctx context.Context, g *domain.StoredGame, seat domain.Seat) error {
	return s.writeExclusive(ctx, func(q querier) error {
		// The new revision makes every process drop the copies that it has in memory.
		err := q.exec(`
			UPDATE games SET revision = revision + 1
			WHERE id IN (SELECT game FROM seats WHERE player > 0 AND player = $1) AND server = $2 AND ending = 0 AND id <> $3`,
			seat.Player, g.Server, g.ID)
		if err != nil {
			return err
		}
		if err := q.exec(markCards+`server = $1`, g.Server); err != nil {
			return err
		}
		return q.execAll([]string{
			`UPDATE seats SET name = $3 WHERE ` + seatsInServer,
			`UPDATE members SET name = $3 WHERE league = (SELECT league FROM servers WHERE id = $2) AND player = $1`,
		}, seat.Player, g.Server, seat.Name)
	})
}
