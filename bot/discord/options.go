package discord

import (
	"github.com/bwmarrin/discordgo"
	"github.com/tidwall/gjson"

	"parlor/commands"
)

// readOptions returns a command's options, and the text of the one being typed.
func readOptions(data gjson.Result) (options map[string]commands.Option, focused string) {
	options = map[string]commands.Option{}
	for _, given := range data.Get("options").Array() {
		option := readOption(given, data.Get("resolved"))
		options[given.Get("name").Str] = option
		if given.Get("focused").Bool() {
			focused = option.Text
		}
	}
	return options, focused
}

// readOption returns an option. One whose value is not of its type is left for the router to refuse.
func readOption(given, resolved gjson.Result) commands.Option {
	option, value := commands.Option{Type: discordgo.ApplicationCommandOptionType(given.Get("type").Num)}, given.Get("value")
	id := gjson.Escape(value.Str)
	switch {
	case option.Type == discordgo.ApplicationCommandOptionUser:
		option.Member = memberIn(resolved.Get("users."+id), resolved.Get("members."+id+".nick"))
	case option.Type == discordgo.ApplicationCommandOptionChannel:
		channel := resolved.Get("channels." + id)
		option.Channel = channelIn(channel, channel.Get("app_permissions"))
	case value.Type == gjson.String:
		option.Text = textIn(value)
	case option.Type == discordgo.ApplicationCommandOptionString:
		return commands.Option{}
	default:
		// As it was written, because a float would round a large integer.
		option.Text = value.Raw
	}
	return option
}
