package storage

import (
	"context"
	"errors"
	"slices"

	"parlor/engines/domain"
	"parlor/engines/league"
)

// SaveChange writes a change, in one round trip unless it has a record. It returns ErrConflict if the
// stored game is not the one that the move was made on.
func (s *Store) SaveChange(ctx context.Context, c domain.Change) (domain.Saved, error) {
	for {
		saved, err := s.trySave(ctx, c)
		other, renamed := errors.AsType[otherNameError](err)
		if !renamed {
			return saved, err
		}
		c.Renamed = append(slices.Clip(c.Renamed), other.seat)
	}
}

func (s *Store) trySave(ctx context.Context, c domain.Change) (domain.Saved, error) {
	write := s.writeShared
	switch {
	case len(c.Renamed) > 0:
		write = s.writeExclusive
	case isPlainMove(&c):
		write = s.write
	}
	var uses int
	err := write(ctx, func(q *querier) error {
		refreshNames(q, &c)
		s.countChallenges(q, &c, &uses)
		return s.save(q, &c)
	})
	if err != nil {
		return domain.Saved{}, err
	}
	return domain.Saved{Ranked: c.Game.Ranked, Unaccepted: uses}, nil
}

// isPlainMove reports whether the change writes only an open game's own row, its usage keys and its card.
// Such a change is safe beside a deletion, and so needs no lock.
func isPlainMove(c *domain.Change) bool {
	return c.Game.Revision > 1 && !c.Game.Over() && c.NewSeats+len(c.ActiveKeys)+len(c.Settings) == 0 && c.Quota == nil
}

// newSeats returns the numbers of the seats that a change adds.
func newSeats(c *domain.Change) (seats []int) {
	for seat := len(c.Game.Seats) - c.NewSeats; seat < len(c.Game.Seats); seat++ {
		seats = append(seats, seat)
	}
	return seats
}

func (s *Store) save(q *querier, c *domain.Change) error {
	g := &c.Game
	for _, key := range c.Once {
		q.queueOrFail(domain.UsageKeyError{Key: key}, addKey+`NOTHING`, s.keyArgs(g.Server, key)...)
	}
	if g.Revision == 1 {
		insertGame(q, g)
	} else {
		updateGame(q, g, c.KeepsDue)
	}
	if c.Quota != nil {
		q.queue(useKey, s.keyArgs(g.Server, *c.Quota)...)
		q.query(`UPDATE games SET ranked = (SELECT used <= $3 FROM claims WHERE hash = $2) WHERE id = $1 RETURNING ranked`,
			g.ID, s.hash(c.Quota.Name), league.RankedPerDay).queueInto(&g.Ranked)
	}
	for _, seat := range newSeats(c) {
		q.queue(`INSERT INTO seats (game, seat, player, name) VALUES ($1, $2, $3, $4)`, g.ID, seat, g.Seats[seat].Player, g.Seats[seat].Name)
	}
	for _, key := range c.ActiveKeys {
		takeActiveKey(q, g.ID, key)
	}
	writeSettings(q, c.Player, c.Settings)
	if g.Over() {
		q.queue(`DELETE FROM holds WHERE game = $1`, g.ID)
	}
	if g.Over() && c.Record != nil {
		if err := s.saveRecord(q, *c.Record, g); err != nil {
			return err
		}
	}
	// Last, because all of a server's players write this row, and hold its lock until they commit.
	if c.Card != nil {
		updateGamesCard(q, *c.Card, g)
	}
	return nil
}

func updateGame(q *querier, g *domain.StoredGame, keepsDue bool) {
	const (
		update = `UPDATE games SET message = $2, revision = $3, deadline = $4, ending = $5, ranked = $6, state = $7`
		where  = ` WHERE id = $1 AND revision + 1 = $3`
	)
	sql := update + `, due = $4` + where
	if keepsDue {
		sql = update + where
	}
	q.queueOrFail(domain.ErrConflict, sql, g.ID, g.Message, g.Revision, millis(g.Deadline), g.Ending, g.Ranked, string(g.State))
}

func insertGame(q *querier, g *domain.StoredGame) {
	q.queue(ensureServer, g.Server)
	if g.Server.IsDirectMessage() {
		q.queue(`UPDATE servers SET player = $2 WHERE id = $1 AND player = 0`, g.Server, g.Seats[0].Player)
	}
	q.queueOrFail(domain.ErrConflict, `
		INSERT INTO games (id, kind, server, channel, shared, message, revision, deadline, due, ending, ranked, state)
		VALUES ($1, $2, $3, $4, $5, $6, 1, $7, $7, $8, $9, $10) ON CONFLICT DO NOTHING`,
		g.ID, g.Kind, g.Server, g.Channel, g.Shared, g.Message, millis(g.Deadline), g.Ending, g.Ranked, string(g.State))
}

// takeActiveKey gives a key to a game. Active keys are stored in the table named holds.
func takeActiveKey(q *querier, game domain.GameID, key domain.ActiveKey) {
	q.queueOrFail(domain.ActiveKeyError{Key: key},
		`INSERT INTO holds (name, player, game) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`, key.Name, key.Player, game)
	q.require(domain.ErrTooManyGames, `(SELECT count(*) FROM holds WHERE player = $1) <= $2`, key.Player, domain.MaxOpenGames)
}
