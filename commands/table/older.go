package table

import (
	"context"
	"time"

	"parlor/commands"
	"parlor/engines/domain"
)

// shrinkLater has a board that a newer one has replaced cut down to one line without buttons.
func (t *Table[S]) shrinkLater(g Game[S], older domain.MessageID, now time.Time) {
	t.env.Shrinks.Put(older, now.Add(redrawDelay), func(ctx context.Context, now time.Time) error {
		v, err := t.channelView(ctx, g, now)
		if err != nil {
			return err
		}
		return t.env.Sender.Edit(ctx, g.Channel, older, commands.Message{Content: commands.Small(v.Say(movedDown))})
	})
}
