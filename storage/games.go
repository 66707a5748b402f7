package storage

import (
	"context"
	"math"
	"time"
)

// Ending is how a game ended. Its values are stored.
type Ending uint8

// The ways in which a game ends.
const (
	// Unfinished is a game that has not ended.
	Unfinished Ending = iota
	// PlayedOut is the end by the game's own rules.
	PlayedOut
	// GivenUp is a player's resignation.
	GivenUp
	// TimedOut is a game abandoned once it was under way.
	TimedOut
	// Lapsed is a game that ran out of time before it got under way.
	Lapsed
	// Declined is a challenge that the opponent turned down.
	Declined
	// Withdrawn is a challenge that the challenger took back.
	Withdrawn
	// Interrupted is a game that was under way and ran out of time during an outage. Nobody loses it.
	Interrupted
)

// Header is all of a game but the state that its rules keep.
type Header struct {
	ID      GameID
	Kind    string
	Server  ServerID
	Channel ChannelID
	// Shared games are open to the whole channel.
	Shared bool
	// Message is the newest public copy of the board, if that is known.
	Message MessageID
	// Revision counts the game's writes, each of which is conditioned on it.
	Revision int64
	// Deadline is when an open game expires, or a finished one without results is discarded.
	Deadline time.Time
	Ending   Ending
	// Ranked games count in the rankings.
	Ranked bool
	// Seats are only ever added. The first is the starter's.
	Seats []Seat
}

// Seat is a player in a game.
type Seat struct {
	Player UserID
	Name   string
}

// Over reports whether the game has ended.
func (h *Header) Over() bool { return h.Ending != Unfinished }

// Game is a game as it is stored.
type Game struct {
	Header
	State []byte
}

// Game returns a game, or ErrNotFound.
func (s *Store) Game(ctx context.Context, id GameID) (Game, error) {
	g := Game{Header: Header{ID: id}}
	var deadline int64
	var seat Seat
	err := s.reader(ctx).query(`
		SELECT kind, server, channel, shared, message, revision, deadline, ending, ranked, state,
			coalesce(player, 0), coalesce(name, '')
		FROM games LEFT JOIN seats ON game = id WHERE id = $1 ORDER BY seat`, id).
		each(func() { g.Seats = append(g.Seats, seat) },
			&g.Kind, &g.Server, &g.Channel, &g.Shared, &g.Message, &g.Revision, &deadline, &g.Ending, &g.Ranked, &g.State,
			&seat.Player, &seat.Name)
	if err == nil && g.Seats == nil {
		err = ErrNotFound
	}
	g.Deadline = fromMillis(deadline)
	return g, err
}

// Revision returns a game's revision, or 0 if it is not stored.
func (s *Store) Revision(ctx context.Context, id GameID) (revision int64, err error) {
	err = s.reader(ctx).query(`SELECT revision FROM games WHERE id = $1`, id).intoIfAny(&revision)
	return revision, err
}

// Held returns the open game that has the named hold, or ErrNotFound.
func (s *Store) Held(ctx context.Context, hold string) (id GameID, err error) {
	err = s.reader(ctx).query(`SELECT game FROM holds WHERE name = $1`, hold).into(&id)
	return id, err
}

// HeldBy returns a player's open games of one kind in a server, less those that a channel shares.
func (s *Store) HeldBy(ctx context.Context, player UserID, server ServerID, kind string) ([]GameID, error) {
	return column[GameID](s.reader(ctx).query(`
		SELECT game FROM holds JOIN games ON id = game WHERE player = $1 AND server = $2 AND kind = $3 AND NOT shared`,
		player, server, kind))
}

// OpenGames counts the shards' games that have not ended.
func (s *Store) OpenGames(ctx context.Context, shards Shards) (count int, err error) {
	err = s.reader(ctx).query(`SELECT count(*) FROM games WHERE due > 0 AND ending = 0 AND ` + shards.owns("server")).into(&count)
	return count, err
}

// FurthestDue is further ahead than any deadline or post is set. One beyond it came from a wrong
// clock, and counts as due.
const FurthestDue = 5 * 24 * time.Hour

// DueGame is a game whose deadline may have passed.
type DueGame struct {
	ID     GameID
	Kind   string
	Server ServerID
	due    int64
}

// DueGames returns up to most of the shards' due games, oldest first, from after a given one.
func (s *Store) DueGames(ctx context.Context, shards Shards, now time.Time, after DueGame, most int) (due []DueGame, err error) {
	for _, span := range [][2]int64{{0, millis(now)}, {millis(now.Add(FurthestDue)) + 1, math.MaxInt64}} {
		var g DueGame
		err = s.reader(ctx).query(`
			SELECT id, kind, server, due FROM games
			WHERE due >= $1 AND due <= $2 AND due > 0 AND (due > $3 OR id > $4) AND `+shards.owns("server")+`
			ORDER BY due, id`+limit(most), max(span[0], after.due), span[1], after.due, after.ID).
			each(func() { due = append(due, g) }, &g.ID, &g.Kind, &g.Server, &g.due)
		if err != nil {
			return nil, err
		}
	}
	return due[:min(len(due), most)], nil
}

// SetAside keeps a game from being due until the given time, and frees its holds for other games.
func (s *Store) SetAside(ctx context.Context, id GameID, until time.Time) error {
	return s.write(ctx, func(q session) error {
		if err := q.exec(`UPDATE games SET due = $2 WHERE id = $1 AND due > 0`, id, millis(until)); err != nil {
			return err
		}
		return q.exec(`DELETE FROM holds WHERE game = $1`, id)
	})
}

// SetMessage notes a game's newest public board.
func (s *Store) SetMessage(ctx context.Context, id GameID, message MessageID) error {
	return s.writeOne(ctx, func(q session) error {
		return q.exec(`UPDATE games SET message = $2 WHERE id = $1 AND message < $2`, id, message)
	})
}

// Postpone stops a game being due before its deadline.
func (s *Store) Postpone(ctx context.Context, id GameID) error {
	return s.writeOne(ctx, func(q session) error {
		return q.exec(`UPDATE games SET due = deadline WHERE id = $1 AND due < deadline`, id)
	})
}

// Discard deletes a game and frees its holds. A game that has results is kept for them.
func (s *Store) Discard(ctx context.Context, id GameID) error {
	return s.writeOne(ctx, func(q session) error {
		return q.exec(`DELETE FROM games WHERE id = $1 AND NOT EXISTS (SELECT 1 FROM results WHERE game = $1)`, id)
	})
}
