package privacy

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/json"
	"errors"
	"time"

	"parlor/commands"
	"parlor/engines/domain"
)

// largestFile is under Discord's 10 MiB, with room for the rest of the message.
const largestFile = 9 << 20

type export struct {
	Player   domain.UserID    `json:"player,string"`
	Exported time.Time        `json:"exported"`
	Settings exportedSettings `json:"settings"`
	Games    []exportedGame   `json:"games"`
}

type exportedSettings struct {
	Language          string `json:"language"`
	ColorBlind        bool   `json:"color_blind"`
	Sign              string `json:"sign"`
	RefusesChallenges bool   `json:"refuses_challenges"`
	WordleLanguage    string `json:"wordle_language"`
	WordleHard        bool   `json:"wordle_hard"`
}

type exportedGame struct {
	ID      domain.GameID    `json:"id,string"`
	Kind    string           `json:"game"`
	Server  domain.ServerID  `json:"server,string,omitzero"`
	Channel domain.ChannelID `json:"channel,string"`
	Name    string           `json:"played_as"`
	Seat    int              `json:"seat"`
	Open    bool             `json:"open,omitzero"`
	Result  string           `json:"result,omitzero"`
	Ended   time.Time        `json:"ended,omitzero"`
	Board   json.RawMessage  `json:"board,omitzero"`
}

func (c command) export(ctx context.Context, r *commands.Request) (commands.Reply, error) {
	if c.exporting.Acquire(ctx, 1) != nil {
		return commands.Reply{}, errExportBusy
	}
	defer c.exporting.Release(1)
	seated, err := c.store.ListGamesOf(ctx, r.Member.ID)
	if err != nil {
		return commands.Reply{}, err
	}
	games := make([]exportedGame, len(seated))
	for i, g := range seated {
		games[i] = exportedGame{g.ID, g.Kind, g.Server, g.Channel, g.Name, g.Seat, g.Open, g.Outcome.String(), g.Ended.UTC(), nil}
		if json.Valid(g.State) {
			games[i].Board = g.State
		}
		if g.Open {
			games[i].Board = withoutSecrets(games[i].Board)
		}
	}
	p := r.Player
	settings := exportedSettings{
		p["language"], p["colors"] == "colorblind", p["sign"], p["challenges"] == "false", p["wordle_language"], p["wordle_hard"] == "true",
	}
	data, err := json.Marshal(export{r.Member.ID, r.Now.UTC().Truncate(time.Second), settings, games})
	if err != nil {
		return commands.Reply{}, err
	}
	file := &commands.File{Name: "parlor-export.json", ContentType: "application/json", Data: data}
	if len(data) > largestFile {
		err = compress(file)
	}
	reply := commands.Say(exported.In(r.OwnLanguage(), gameCount.Of(len(games))))
	reply.Message.File = file
	return reply, err
}

func compress(file *commands.File) error {
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	_, err := writer.Write(file.Data)
	err = errors.Join(err, writer.Close())
	*file = commands.File{Name: file.Name + ".gz", ContentType: "application/gzip", Data: packed.Bytes()}
	return err
}
