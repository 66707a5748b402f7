package discord

import (
	"context"
	"errors"
	"fmt"
	"net/http"

	"github.com/bwmarrin/discordgo"

	"parlor/bot/discord/rest"
	"parlor/commands"
	"parlor/engines/domain"
)

// Sample posts a message, edits it and deletes it. It pings nobody, and its controls are disabled,
// since a click would reach the running bot.
func (d *Doctor) Sample(ctx context.Context, channel domain.ChannelID, m commands.Message) (string, error) {
	m.Ping, m.PingRole, m.Rows = nil, 0, disabledRows(m.Rows)
	id, err := d.client.Post(ctx, channel, "", m)
	if err != nil {
		return "", advise(err)
	}
	err = advise(d.client.Edit(ctx, channel, id, m))
	remove := rest.Call{
		Name: "delete", Method: http.MethodDelete,
		URL: discordgo.EndpointChannelMessage(decimal(channel), decimal(id)), Route: discordgo.EndpointChannelMessages(decimal(channel)),
	}
	// An interrupted run still clears up.
	if failure := d.client.rest.Do(context.WithoutCancel(ctx), remove); failure != nil {
		err = errors.Join(err, fmt.Errorf("%w: delete the sample by hand", failure))
	}
	return "posted, edited and deleted", err
}

func disabledRows(rows []commands.Row) []commands.Row {
	disabled := make([]commands.Row, len(rows))
	for i, row := range rows {
		for _, control := range row {
			disabled[i] = append(disabled[i], control.DisabledIf(true))
		}
	}
	return disabled
}

func advise(err error) error {
	switch {
	case err == nil:
		return nil
	case errors.Is(err, commands.ErrUndeliverable):
		return fmt.Errorf("%w: check the channel's id, and give the bot View Channel, Send Messages, Embed Links and, for the export's sample, Attach Files there", err)
	case rest.IsRefusal(err):
		return fmt.Errorf("%w: this is a fault in Parlor, so please report this line", err)
	}
	return unanswered(err)
}
