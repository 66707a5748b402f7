package discord

import (
	"github.com/bwmarrin/discordgo"
	"github.com/tidwall/gjson"

	"parlor/commands"
	"parlor/engines/domain"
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
		option.Member = resolvedMember(resolved, id)
	case option.Type == discordgo.ApplicationCommandOptionChannel:
		option.Channel = resolvedChannel(resolved, id)
	case option.Type == discordgo.ApplicationCommandOptionRole:
		option.Role = resolvedRole(resolved, id)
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

// readPick returns the pick from a menu of members, channels or roles.
func readPick(data gjson.Result, value string) commands.Option {
	if value == "" {
		return commands.Option{}
	}
	resolved, id := data.Get("resolved"), gjson.Escape(value)
	return commands.Option{Member: resolvedMember(resolved, id), Channel: resolvedChannel(resolved, id), Role: resolvedRole(resolved, id)}
}

func resolvedMember(resolved gjson.Result, id string) commands.Member {
	return memberIn(resolved.Get("users."+id), resolved.Get("members."+id+".nick"))
}

func resolvedChannel(resolved gjson.Result, id string) commands.Channel {
	channel := resolved.Get("channels." + id)
	return channelIn(channel, channel.Get("app_permissions"))
}

func resolvedRole(resolved gjson.Result, id string) commands.Role {
	role := resolved.Get("roles." + id)
	return commands.Role{ID: domain.RoleID(numberIn(role.Get("id"))), Mentionable: role.Get("mentionable").Bool()}
}
