package discord

import (
	"encoding/json"

	"github.com/bwmarrin/discordgo"

	"parlor/commands"
	"parlor/storage"
)

type optionData struct {
	Name string                                 `json:"name"`
	Type discordgo.ApplicationCommandOptionType `json:"type"`
	// Value stays as it was written, because a float would round a large integer.
	Value   json.RawMessage `json:"value"`
	Focused bool            `json:"focused"`
}

// resolvedData describes, by id, the members and channels that options name.
type resolvedData struct {
	Users    map[string]userData   `json:"users"`
	Members  map[string]memberData `json:"members"`
	Channels map[string]struct {
		ID          number  `json:"id"`
		Permissions *number `json:"app_permissions"`
	} `json:"channels"`
}

// readOptions returns a command's options, and the text of the one being typed.
func readOptions(given []optionData, resolved resolvedData) (options map[string]commands.Option, focused string) {
	options = make(map[string]commands.Option, len(given))
	for _, data := range given {
		options[data.Name] = data.read(resolved)
		if data.Focused {
			focused = options[data.Name].Text
		}
	}
	return options, focused
}

// read returns an option. One whose value is not of its type is left for the router to refuse.
func (o optionData) read(resolved resolvedData) commands.Option {
	var text *string
	if json.Unmarshal(o.Value, &text) != nil || text == nil {
		if o.Type == discordgo.ApplicationCommandOptionString {
			return commands.Option{}
		}
		text = new(string(o.Value))
	}
	option := commands.Option{Type: o.Type}
	switch o.Type {
	case discordgo.ApplicationCommandOptionUser:
		option.Member = resolved.Users[*text].member(resolved.Members[*text].Nick)
	case discordgo.ApplicationCommandOptionChannel:
		channel := resolved.Channels[*text]
		option.Channel = commands.Channel{ID: storage.ChannelID(channel.ID), BotPermissions: (*int64)(channel.Permissions)}
	default:
		option.Text = *text
	}
	return option
}
