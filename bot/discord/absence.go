package discord

import (
	"sync"

	"parlor/bot/discord/gateway"
	"parlor/engines/domain"
)

// absences are the servers that use the commands but do not have the bot as a member.
type absences struct{ servers sync.Map }

// note looks at the server of an interaction. It runs on the shard's reader, which owns guilds.present.
func (a *absences) note(event gateway.Event, guilds *guildSync) {
	if event.Name != "INTERACTION_CREATE" || guilds.present == nil {
		return
	}
	server := domain.ServerID(numberIn(event.Data.Get("guild_id")))
	// A shard knows only its own servers.
	own := int(server>>22)%guilds.shard.Count == event.Shard
	if server > 0 && own && !guilds.present[server] {
		a.servers.Store(server, true)
	} else {
		a.servers.Delete(server)
	}
}

func (a *absences) has(server domain.ServerID) bool {
	_, absent := a.servers.Load(server)
	return absent
}
