package discordtest

import (
	"fmt"
	"maps"
	"slices"

	"github.com/bwmarrin/discordgo"
)

// Sets of permissions, as Discord writes them.
const (
	// memberPermissions are to view, send, embed, attach, react, read history, and use emojis and commands.
	memberPermissions = "2147863616"
	// managerPermissions add Manage Server.
	managerPermissions = "2147863648"
)

// Player is a member in a channel. Its actions wait for the bot's answer, for at most three seconds.
// It is a value: copy it and change the fields.
type Player struct {
	discord *Discord
	Number  int
	// Server 0 is the player's direct messages with the bot.
	Server, Channel int
	// Nick is the name in the server. Without one it is "player" and the number.
	Nick string
	// Manager gives the Manage Server permission.
	Manager bool
	// Tamper, if set, changes each event before it is sent, to make one that is forged or malformed.
	Tamper func(event map[string]any)
}

// Player returns player n, from 1, in the first channel of server 1.
func (d *Discord) Player(n int) Player { return Player{discord: d, Number: n, Server: 1} }

// In returns the same player in another channel.
func (p Player) In(server, channel int) Player {
	p.Server, p.Channel = server, channel
	return p
}

// ID returns the player's id.
func (p Player) ID() int64 { return UserID(p.Number) }

// ChannelID returns the id of the player's channel.
func (p Player) ChannelID() int64 {
	if p.Server == 0 {
		return ChannelID(0, p.Number)
	}
	return ChannelID(p.Server, p.Channel)
}

// Click presses the button with the given label or id. It is looked for on the copy that is given,
// so an old copy makes the click of a player whose screen is behind.
func (p Player) Click(m Message, button string) Answer {
	control, found := m.Control(button)
	if !found || control.Disabled || control.ID == "" {
		return Answer{Err: fmt.Errorf("no button %q can be pressed on: %s", button, m.Text())}
	}
	return p.ClickID(m, control.ID)
}

// ClickID sends a click with any id, whether or not the message has such a button.
func (p Player) ClickID(m Message, id string) Answer {
	return p.act(discordgo.InteractionMessageComponent, m, object{"custom_id": id, "component_type": discordgo.ButtonComponent})
}

// Pick chooses the option with the given label or value, from the first menu that has it.
func (p Player) Pick(m Message, option string) Answer {
	for _, menu := range m.Controls() {
		at := slices.IndexFunc(menu.Options, func(o discordgo.SelectMenuOption) bool { return o.Label == option || o.Value == option })
		if at >= 0 && !menu.Disabled {
			return p.act(discordgo.InteractionMessageComponent, m,
				object{"custom_id": menu.ID, "component_type": menu.Type, "values": []string{menu.Options[at].Value}})
		}
	}
	return Answer{Err: fmt.Errorf("no menu offers %q on: %s", option, m.Text())}
}

// PickID picks from a menu that Discord fills in: one of members, roles or channels, as kind says.
func (p Player) PickID(m Message, kind discordgo.ComponentType, id int64) Answer {
	controls := m.Controls()
	at := slices.IndexFunc(controls, func(c Control) bool { return c.Type == kind })
	if at < 0 {
		return Answer{Err: fmt.Errorf("no menu of type %d on: %s", kind, m.Text())}
	}
	picked := decimal(id)
	resolved := map[discordgo.ComponentType]object{
		discordgo.UserSelectMenuComponent:    {"users": object{picked: userObject(id)}, "members": object{picked: Player{}.member()}},
		discordgo.RoleSelectMenuComponent:    {"roles": object{picked: object{"id": picked, "name": "players", "mentionable": true}}},
		discordgo.ChannelSelectMenuComponent: {"channels": object{picked: channelObject(picked)}},
	}
	return p.act(discordgo.InteractionMessageComponent, m,
		object{"custom_id": controls[at].ID, "component_type": kind, "values": []string{picked}, "resolved": resolved[kind]})
}

func channelObject(id string) object {
	return object{"id": id, "type": 0, "name": "games", "permissions": memberPermissions, "app_permissions": memberPermissions}
}

// With holds a command's options. The value's type gives the option's: a string, an int, a bool,
// a Player, a Bot or a Channel. Nothing is checked against the command, so bad input can be sent.
type With map[string]any

// Bot is an option that names a bot: Bot(BotID) or Bot(OtherBotID).
type Bot int64

// Channel is an option that names a channel of the player's server, by its number.
type Channel int

// Command runs a slash command.
func (p Player) Command(name string, options ...With) Answer {
	return p.act(discordgo.InteractionApplicationCommand, Message{}, p.commandData(name, "", options))
}

// Suggest asks for the autocompletion of an option, in which the player has typed some text.
func (p Player) Suggest(command, option, typed string) Answer {
	return p.act(discordgo.InteractionApplicationCommandAutocomplete, Message{}, p.commandData(command, option, []With{{option: typed}}))
}

func (p Player) commandData(name, focused string, given []With) object {
	var options []object
	users, members, channels := object{}, object{}, object{}
	resolve := func(id int64, member object) (discordgo.ApplicationCommandOptionType, any) {
		users[decimal(id)], members[decimal(id)] = userObject(id), member
		return discordgo.ApplicationCommandOptionUser, decimal(id)
	}
	for _, with := range given {
		for _, option := range slices.Sorted(maps.Keys(with)) {
			kind, value := discordgo.ApplicationCommandOptionString, with[option]
			switch v := value.(type) {
			case int, int64:
				kind = discordgo.ApplicationCommandOptionInteger
			case bool:
				kind = discordgo.ApplicationCommandOptionBoolean
			case Player:
				kind, value = resolve(v.ID(), v.member())
			case Bot:
				kind, value = resolve(int64(v), Player{}.member())
			case Channel:
				id := decimal(ChannelID(p.Server, int(v)))
				channels[id] = channelObject(id)
				kind, value = discordgo.ApplicationCommandOptionChannel, id
			}
			options = append(options, object{"name": option, "type": kind, "value": value, "focused": option == focused})
		}
	}
	data := object{"id": decimal(BotID), "name": name, "type": discordgo.ChatApplicationCommand}
	if options != nil {
		data["options"] = options
	}
	if len(users)+len(channels) > 0 {
		data["resolved"] = object{"users": users, "members": members, "channels": channels}
	}
	return data
}

func (p Player) member() object {
	member := object{"roles": []string{}, "joined_at": "2024-01-01T00:00:00+00:00", "flags": 0, "nick": nil, "permissions": memberPermissions}
	if p.Nick != "" {
		member["nick"] = p.Nick
	}
	if p.Manager {
		member["permissions"] = managerPermissions
	}
	return member
}

func (p Player) event(it *interaction, data object) []byte {
	channel := decimal(p.ChannelID())
	event := object{
		"id": it.id, "token": it.token, "type": it.kind, "data": data, "application_id": decimal(BotID), "version": 1,
		"channel_id": channel, "locale": "en-US", "app_permissions": memberPermissions, "entitlements": []any{},
		"attachment_size_limit": 10 << 20,
	}
	if p.Server == 0 {
		event["user"], event["context"], event["channel"] = userObject(p.ID()), 1, object{"id": channel, "type": 1}
		event["authorizing_integration_owners"] = object{"0": "0"}
	} else {
		server, member := decimal(ServerID(p.Server)), p.member()
		member["user"] = userObject(p.ID())
		event["member"], event["context"], event["guild_id"], event["guild_locale"] = member, 0, server, "en-US"
		event["channel"] = object{"id": channel, "type": 0, "guild_id": server, "name": "games"}
		event["authorizing_integration_owners"] = object{"0": server}
	}
	if it.source.ID != 0 {
		event["message"] = it.source.wire()
	}
	if p.Tamper != nil {
		p.Tamper(event)
	}
	return mustJSON(event)
}
