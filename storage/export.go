package storage

import (
	"context"
	"encoding/json"
	"time"
)

// ExportedGame is a game as one of its players may take it away.
type ExportedGame struct {
	ID      GameID    `json:"id,string"`
	Kind    string    `json:"game"`
	Server  ServerID  `json:"server,string,omitzero"`
	Channel ChannelID `json:"channel,string"`
	Name    string    `json:"played_as"`
	// Seat is the number by which the board refers to the player.
	Seat   int       `json:"seat"`
	Open   bool      `json:"open,omitzero"`
	Result string    `json:"result,omitzero"`
	Ended  time.Time `json:"ended,omitzero"`
	// Board is the game's state. An open game's holds secrets, which the caller must take out.
	// A game that ended off the record has none.
	Board json.RawMessage `json:"board,omitzero"`
}

// Export returns every stored game in which a player has a seat, oldest first.
func (s *Store) Export(ctx context.Context, player UserID) ([]ExportedGame, error) {
	games := []ExportedGame{}
	var g ExportedGame
	var outcome Outcome
	var ended int64
	var state []byte
	err := s.reader(ctx).query(`
		SELECT id, games.kind, server, channel, name, seat, ending = 0, coalesce(outcome, 0), coalesce(ended, 0),
			CASE WHEN ending = 0 OR deadline = 0 THEN state END
		FROM seats JOIN games ON id = seats.game LEFT JOIN results ON results.game = id AND results.player = $1
		WHERE seats.player > 0 AND seats.player = $1 ORDER BY seats.game`, player).each(func() {
		g.Server = max(g.Server, 0) // a direct message has none
		g.Result, g.Ended, g.Board = outcome.String(), fromMillis(ended).UTC(), nil
		if json.Valid(state) {
			g.Board = state
		}
		games = append(games, g)
	}, &g.ID, &g.Kind, &g.Server, &g.Channel, &g.Name, &g.Seat, &g.Open, &outcome, &ended, &state)
	return games, err
}
