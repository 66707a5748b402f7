package storage

import (
	"context"

	"parlor/engines/domain"
	"parlor/engines/league"
)

// SaveChange writes a change and returns whether the game is ranked. It returns ErrConflict if the
// stored game is not the one that the move was made on.
func (s *Store) SaveChange(ctx context.Context, c domain.Change) (bool, error) {
	if err := s.refreshNames(ctx, &c); err != nil {
		return false, err
	}
	write := s.writeShared
	if isPlainMove(&c) {
		write = s.writeOne
		if len(c.Once) > 0 || c.Card != nil {
			write = s.write
		}
	}
	if err := write(ctx, func(q querier) error { return s.save(q, &c) }); err != nil {
		return false, err
	}
	return c.Game.Ranked, nil
}

// isPlainMove reports whether the change writes only an open game's own row, its Once keys and its card.
// Such a change is safe beside a deletion, and so needs no lock.
func isPlainMove(c *domain.Change) bool {
	return c.Game.Revision > 1 && !c.Game.Over() && c.NewSeats+len(c.ActiveKeys)+len(c.Settings) == 0 && c.Quota == nil
}

func (s *Store) save(q querier, c *domain.Change) error {
	g := &c.Game
	if err := s.useKeys(q, c); err != nil {
		return err
	}
	writeGame := updateGame
	if g.Revision == 1 {
		writeGame = insertGame
	}
	if err := writeGame(q, g); err != nil {
		return err
	}
	for seat := len(g.Seats) - c.NewSeats; seat < len(g.Seats); seat++ {
		err := q.exec(`INSERT INTO seats (game, seat, player, name) VALUES ($1, $2, $3, $4)`,
			g.ID, seat, g.Seats[seat].Player, g.Seats[seat].Name)
		if err != nil {
			return err
		}
	}
	for _, key := range c.ActiveKeys {
		if err := takeActiveKey(q, g.ID, key); err != nil {
			return err
		}
	}
	if err := writeSettings(q, c.Player, c.Settings); err != nil {
		return err
	}
	if c.Card != nil {
		if err := updateGamesCard(q, *c.Card, g); err != nil {
			return err
		}
	}
	if !g.Over() {
		return nil
	}
	if err := q.exec(`DELETE FROM holds WHERE game = $1`, g.ID); err != nil {
		return err
	}
	if c.Record == nil {
		return nil
	}
	record, err := afterDeletions(q, *c.Record, g)
	if err != nil {
		return err
	}
	return insertRecord(q, &record, g)
}

// useKeys counts the change's usage keys, and so decides whether its game is ranked.
func (s *Store) useKeys(q querier, c *domain.Change) error {
	for _, key := range c.Once {
		uses, err := s.useKey(q, c.Game.Server, key)
		if err != nil {
			return err
		}
		if uses > 1 {
			return domain.UsageKeyError{Key: key}
		}
	}
	if c.Record != nil {
		for i, result := range c.Record.Results {
			if result.Quota == nil {
				continue
			}
			uses, err := s.useKey(q, c.Game.Server, *result.Quota)
			if err != nil {
				return err
			}
			if !league.IsRanked(uses) {
				c.Record.Results[i].Points = 0
			}
		}
	}
	if c.Quota == nil {
		return nil
	}
	uses, err := s.useKey(q, c.Game.Server, *c.Quota)
	c.Game.Ranked = league.IsRanked(uses)
	return err
}

func updateGame(q querier, g *domain.StoredGame) error {
	const update = `UPDATE games SET message = $2, revision = $3, deadline = $4, ending = $5, ranked = $6, state = $7`
	args := []any{g.ID, g.Message, g.Revision, millis(g.Deadline), g.Ending, g.Ranked, string(g.State)}
	if !g.Over() {
		// Most moves only put the deadline off. They leave due as it is, which spares its index a write.
		changed, err := q.execCount(update+` WHERE id = $1 AND revision + 1 = $3 AND due <= $4`, args...)
		if err != nil || changed > 0 {
			return err
		}
	}
	return q.execOrFail(domain.ErrConflict, update+`, due = $4 WHERE id = $1 AND revision + 1 = $3`, args...)
}

func insertGame(q querier, g *domain.StoredGame) error {
	if err := q.exec(ensureServer, g.Server); err != nil {
		return err
	}
	if g.Server.IsDirectMessage() {
		if err := q.exec(`UPDATE servers SET player = $2 WHERE id = $1 AND player = 0`, g.Server, g.Seats[0].Player); err != nil {
			return err
		}
	}
	return q.execOrFail(domain.ErrConflict, `
		INSERT INTO games (id, kind, server, channel, shared, message, revision, deadline, due, ending, ranked, state)
		VALUES ($1, $2, $3, $4, $5, $6, 1, $7, $7, $8, $9, $10) ON CONFLICT DO NOTHING`,
		g.ID, g.Kind, g.Server, g.Channel, g.Shared, g.Message, millis(g.Deadline), g.Ending, g.Ranked, string(g.State))
}

// takeActiveKey gives a key to a game. Active keys are stored in the table named holds.
func takeActiveKey(q querier, game domain.GameID, key domain.ActiveKey) error {
	err := q.execOrFail(domain.ActiveKeyError{Key: key},
		`INSERT INTO holds (name, player, game) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`, key.Name, key.Player, game)
	if err != nil {
		return err
	}
	var open int
	if err := q.query(`SELECT count(*) FROM holds WHERE player = $1`, key.Player).into(&open); err != nil {
		return err
	}
	if open > domain.MaxOpenGames {
		return domain.ErrTooManyGames
	}
	return nil
}
