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
	Open    bool      `json:"open,omitzero"`
	Result  string    `json:"result,omitzero"`
	Ended   time.Time `json:"ended,omitzero"`
	// Board is the game's state. Only a game with a result has it: an open one's holds secrets.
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
		SELECT id, games.kind, server, channel, name, ending = 0, coalesce(outcome, 0), coalesce(ended, 0), state
		FROM seats JOIN games ON id = seats.game LEFT JOIN results ON results.game = id AND results.player = $1
		WHERE seats.player > 0 AND seats.player = $1 ORDER BY seats.game`, player).each(func() {
		g.Server = max(g.Server, 0) // a direct message has none
		g.Result, g.Ended, g.Board = outcome.String(), fromMillis(ended).UTC(), nil
		if outcome != 0 && json.Valid(state) {
			g.Board = state
		}
		games = append(games, g)
	}, &g.ID, &g.Kind, &g.Server, &g.Channel, &g.Name, &g.Open, &outcome, &ended, &state)
	return games, err
}
