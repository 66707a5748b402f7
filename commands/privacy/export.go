package privacy

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/json"
	"errors"
	"time"

	"parlor/commands"
	"parlor/storage"
)

// largestFile is under Discord's 10 MiB, with room for the rest of the message.
const largestFile = 9 << 20

type export struct {
	Player   storage.UserID         `json:"player,string"`
	Exported time.Time              `json:"exported"`
	Settings storage.Player         `json:"settings"`
	Games    []storage.ExportedGame `json:"games"`
}

func (c command) export(ctx context.Context, r *commands.Request) (commands.Reply, error) {
	if c.exporting.Acquire(ctx, 1) != nil {
		return commands.Reply{}, errExportBusy
	}
	defer c.exporting.Release(1)
	games, err := c.store.Export(ctx, r.Member.ID)
	if err != nil {
		return commands.Reply{}, err
	}
	for i, g := range games {
		if g.Open {
			games[i].Board = withoutSecrets(g.Board)
		}
	}
	data, err := json.Marshal(export{r.Member.ID, r.Now.UTC().Truncate(time.Second), r.Player, games})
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
