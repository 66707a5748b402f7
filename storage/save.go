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
	switch {
	case !isOrdinary(&c):
	case len(c.Once) > 0:
		write = s.write
	default:
		write = s.writeOne
	}
	if err := write(ctx, func(q session) error { return s.save(q, &c) }); err != nil {
		return false, err
	}
	return c.Game.Ranked, nil
}

// isOrdinary reports whether the move changes nothing of the game but its own row.
func isOrdinary(c *domain.Change) bool {
	return c.Game.Revision > 1 && !c.Game.Over() && c.NewSeats+len(c.ActiveKeys)+len(c.Settings) == 0 && c.Quota == nil
}

func (s *Store) save(q session, c *domain.Change) error {
	g := &c.Game
	for _, claim := range c.Once {
		used, err := s.claim(q, g.Server, claim)
		if err != nil {
			return err
		}
		if used > 1 {
			return domain.UsageKeyError{Key: claim}
		}
	}
	if c.Quota != nil {
		used, err := s.claim(q, g.Server, *c.Quota)
		if err != nil {
			return err
		}
		g.Ranked = used <= league.RankedPerDay
	}
	writeGame := updateGame
	if g.Revision == 1 {
		writeGame = insertGame
	}
	if err := writeGame(q, g); err != nil {
		return err
	}
	for seat := len(g.Seats) - c.NewSeats; seat < len(g.Seats); seat++ {
		if err := q.exec(`INSERT INTO seats VALUES ($1, $2, $3, $4)`, g.ID, seat, g.Seats[seat].Player, g.Seats[seat].Name); err != nil {
			return err
		}
	}
	for _, hold := range c.ActiveKeys {
		if err := takeHold(q, g.ID, hold); err != nil {
			return err
		}
	}
	if err := writeSettings(q, c.Player, c.Settings); err != nil {
		return err
	}
	if !g.Over() {
		return nil
	}
	if err := q.exec(`DELETE FROM holds WHERE game = $1`, g.ID); err != nil || c.Record == nil {
		return err
	}
	record, err := afterDeletions(q, *c.Record, g)
	if err != nil {
		return err
	}
	return insertRecord(q, &record, g)
}

func updateGame(q session, g *domain.StoredGame) error {
	const update = `UPDATE games SET message = $2, revision = $3, deadline = $4, ending = $5, ranked = $6, state = $7`
	args := []any{g.ID, g.Message, g.Revision, millis(g.Deadline), g.Ending, g.Ranked, string(g.State)}
	if !g.Over() {
		if changed, err := q.count(update+` WHERE id = $1 AND revision + 1 = $3 AND due <= $4`, args...); err != nil || changed > 0 {
			return err
		}
	}
	return q.change(domain.ErrConflict, update+`, due = $4 WHERE id = $1 AND revision + 1 = $3`, args...)
}

func insertGame(q session, g *domain.StoredGame) error {
	if err := q.exec(ensureServer, g.Server); err != nil {
		return err
	}
	if g.Server.IsDirectMessage() {
		if err := q.exec(`UPDATE servers SET player = $2 WHERE id = $1 AND player = 0`, g.Server, g.Seats[0].Player); err != nil {
			return err
		}
	}
	return q.change(domain.ErrConflict, `INSERT INTO games VALUES ($1, $2, $3, $4, $5, $6, 1, $7, $7, $8, $9, $10) ON CONFLICT DO NOTHING`,
		g.ID, g.Kind, g.Server, g.Channel, g.Shared, g.Message, millis(g.Deadline), g.Ending, g.Ranked, string(g.State))
}

func takeHold(q session, game domain.GameID, hold domain.ActiveKey) error {
	err := q.change(domain.ActiveKeyError{Key: hold}, `INSERT INTO holds VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`, hold.Name, hold.Player, game)
	if err != nil {
		return err
	}
	var open int
	if err := q.query(`SELECT count(*) FROM holds WHERE player = $1`, hold.Player).into(&open); err != nil {
		return err
	}
	if open > domain.MaxOpenGames {
		return domain.ErrTooManyGames
	}
	return nil
}
