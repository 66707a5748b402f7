package privacy

import (
	"context"
	"encoding/json"
	"maps"
	"slices"
	"time"

	"parlor/commands"
	"parlor/engines/domain"
)

type export struct {
	Player   domain.UserID   `json:"player,string"`
	Exported time.Time       `json:"exported"`
	Settings domain.Settings `json:"settings"`
	Games    []exportedGame  `json:"games"`
}

type exportedGame struct {
	ID      domain.GameID    `json:"id,string"`
	Kind    string           `json:"game"`
	Server  domain.ServerID  `json:"server,string,omitzero"`
	Channel domain.ChannelID `json:"channel,string"`
	Name    string           `json:"played_as"`
	// Seat is the number by which the board refers to the player.
	Seat   int             `json:"seat"`
	Open   bool            `json:"open,omitzero"`
	Result string          `json:"result,omitzero"`
	Ended  time.Time       `json:"ended,omitzero"`
	Board  json.RawMessage `json:"board,omitzero"`
}

// deferExport defers, because a large export can be neither read nor uploaded in three seconds.
func (c command) deferExport(ctx context.Context, r *commands.Request) error {
	return r.Defer(ctx, c.export)
}

func (c command) export(ctx context.Context, r *commands.Request) error {
	if c.exporting.Acquire(ctx, 1) != nil {
		return errExportBusy
	}
	defer c.exporting.Release(1)
	seated, err := c.store.ListGamesOf(ctx, r.Member.ID)
	if err != nil {
		return err
	}
	all := export{r.Member.ID, r.Now.UTC().Truncate(time.Second), r.Settings, make([]exportedGame, len(seated))}
	for i, g := range seated {
		all.Games[i] = exportedGame{g.ID, g.Kind, g.Server, g.Channel, g.Name, g.Seat, g.Open, g.Outcome.String(), g.Ended.UTC(), c.board(g)}
	}
	files, err := all.files(largestFile)
	if err != nil {
		return err
	}
	for i, file := range files {
		var lines []string
		if i == 0 {
			lines = append(lines, exported.In(r.OwnLanguage(), len(seated)))
		}
		if len(files) > 1 {
			lines = append(lines, exportPart.In(r.OwnLanguage(), i+1, len(files)))
		}
		if err := r.Reply(commands.Reply{Message: commands.Message{Content: commands.Lines(lines...), File: &file}}); err != nil {
			return err
		}
	}
	return nil
}

// board returns a game's state: all of it once the game is over, and until then what holds no secret.
func (c command) board(g domain.SeatedGame) json.RawMessage {
	game, err := c.games.Find(g.Kind)
	switch {
	case !json.Valid(g.State), g.Open && err != nil:
		return nil
	case g.Open:
		return keepFields(g.State, game.PublicFields)
	}
	return g.State
}

// keepFields leaves only the named fields in a JSON object, and in the objects that those hold.
func keepFields(value json.RawMessage, names []string) json.RawMessage {
	var fields map[string]json.RawMessage
	if json.Unmarshal(value, &fields) != nil {
		return value
	}
	maps.DeleteFunc(fields, func(name string, _ json.RawMessage) bool { return !slices.Contains(names, name) })
	for name, inner := range fields {
		fields[name] = keepFields(inner, names)
	}
	kept, _ := json.Marshal(fields) // they have just been parsed
	return kept
}
