package storage

import (
	"context"
	"errors"
)

// MaxOpenGames is how many games one player may have open, in all servers together.
const MaxOpenGames = 25

// ErrTooManyGames means that a player already has MaxOpenGames.
var ErrTooManyGames = errors.New("too many open games")

// Hold is something that only one open game can have. The game frees it when it ends.
type Hold struct {
	Name   string
	Player UserID
}

// HeldError means that another game has the hold.
type HeldError struct{ Hold Hold }

func (e HeldError) Error() string { return "held by another game" }

// Change is one move and all that follows from it, written together or not at all.
type Change struct {
	// Game is the game after the move. Revision 1 creates it; any other follows the one before.
	Game Game
	// NewSeats is how many of the game's last seats the move added.
	NewSeats int
	// Renamed lists the older seats whose names the move changed.
	Renamed []int
	Holds   []Hold
	// Once claims fail the change, with a ClaimedError, if they were made before.
	Once []Claim
	// Quota decides whether the game is ranked: it is while the claim is within RankedPerDay.
	Quota *Claim
	// Record is set by the move that ends a game with results.
	Record *Record
}

// Save writes a change and returns whether the game is ranked. It returns ErrConflict if the
// stored game is not the one that the move was made on.
func (s *Store) Save(ctx context.Context, c Change) (bool, error) {
	if err := s.refreshNames(ctx, &c); err != nil {
		return false, err
	}
	write := s.writeShared
	switch {
	case !c.ordinary():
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

// ordinary reports whether the move changes nothing of the game but its own row.
func (c *Change) ordinary() bool {
	return c.Game.Revision > 1 && !c.Game.Over() && c.NewSeats+len(c.Holds) == 0 && c.Quota == nil
}

func (s *Store) save(q session, c *Change) error {
	g := &c.Game
	for _, claim := range c.Once {
		used, err := s.claim(q, g.Server, claim)
		if err != nil {
			return err
		}
		if used > 1 {
			return ClaimedError{claim}
		}
	}
	if c.Quota != nil {
		used, err := s.claim(q, g.Server, *c.Quota)
		if err != nil {
			return err
		}
		g.Ranked = used <= RankedPerDay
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
	for _, hold := range c.Holds {
		if err := takeHold(q, g.ID, hold); err != nil {
			return err
		}
	}
	if !g.Over() {
		return nil
	}
	if err := q.exec(`DELETE FROM holds WHERE game = $1`, g.ID); err != nil || c.Record == nil {
		return err
	}
	record, err := c.Record.afterDeletions(q, g)
	if err != nil {
		return err
	}
	return record.write(q, g)
}

func updateGame(q session, g *Game) error {
	const update = `UPDATE games SET message = $2, revision = $3, deadline = $4, ending = $5, ranked = $6, state = $7`
	args := []any{g.ID, g.Message, g.Revision, millis(g.Deadline), g.Ending, g.Ranked, string(g.State)}
	if !g.Over() {
		if changed, err := q.count(update+` WHERE id = $1 AND revision + 1 = $3 AND due <= $4`, args...); err != nil || changed > 0 {
			return err
		}
	}
	return q.change(ErrConflict, update+`, due = $4 WHERE id = $1 AND revision + 1 = $3`, args...)
}

func insertGame(q session, g *Game) error {
	if err := q.exec(ensureServer, g.Server); err != nil {
		return err
	}
	if g.Server.IsDirectMessage() {
		if err := q.exec(`UPDATE servers SET player = $2 WHERE id = $1 AND player = 0`, g.Server, g.Seats[0].Player); err != nil {
			return err
		}
	}
	return q.change(ErrConflict, `INSERT INTO games VALUES ($1, $2, $3, $4, $5, $6, 1, $7, $7, $8, $9, $10) ON CONFLICT DO NOTHING`,
		g.ID, g.Kind, g.Server, g.Channel, g.Shared, g.Message, millis(g.Deadline), g.Ending, g.Ranked, string(g.State))
}

func takeHold(q session, game GameID, hold Hold) error {
	err := q.change(HeldError{hold}, `INSERT INTO holds VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`, hold.Name, hold.Player, game)
	if err != nil {
		return err
	}
	var open int
	if err := q.query(`SELECT count(*) FROM holds WHERE player = $1`, hold.Player).into(&open); err != nil {
		return err
	}
	if open > MaxOpenGames {
		return ErrTooManyGames
	}
	return nil
}
