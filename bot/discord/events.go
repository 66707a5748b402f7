package discord

import (
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/tidwall/gjson"

	"parlor/bot/discord/clock"
	"parlor/bot/discord/gateway"
	"parlor/commands/setup"
	"parlor/engines/domain"
)

// dispatcher passes the gateway's events on, and never waits.
type dispatcher struct {
	responder *responder
	pool      *workerPool
	guilds    map[int]*guildSync // by shard
	// inviteLink goes with each request from a server that lacks the bot.
	inviteLink string
	// bot is the bot's own user.
	bot atomic.Int64
}

func (d *dispatcher) dispatch(event gateway.Event) {
	logPanics(d.responder.log, func() {
		switch event.Name {
		case "INTERACTION_CREATE":
			d.interaction(event)
		case "READY":
			d.bot.Store(numberIn(event.Data.Get("user.id")))
			// A missing list would pass for a removal from every server.
			if listed := event.Data.Get("guilds"); listed.IsArray() {
				d.guilds[event.Shard].replace(serversIn(listed))
			}
		case "GUILD_CREATE", "GUILD_DELETE":
			d.guild(event)
		}
	})
}

func (d *dispatcher) guild(event gateway.Event) {
	server := domain.ServerID(numberIn(event.Data.Get("id")))
	switch {
	case server <= 0, event.Data.Get("unavailable").Bool():
	// A server that is unavailable has an outage: the bot has neither joined it nor left.
	case event.Name == "GUILD_DELETE":
		d.guilds[event.Shard].remove(server)
	default:
		d.guilds[event.Shard].add(server, func() domain.CardUpdate {
			channel := domain.ChannelID(numberIn(event.Data.Get("system_channel_id")))
			return setup.Welcome(server, channel, event.Data.Get("joined_at").Time(), time.Now())
		})
	}
}

func (d *dispatcher) interaction(event gateway.Event) {
	r, in := d.responder, decode(event.Data)
	if in == nil {
		r.logSampler.Do(func() { r.log.Warn("ignored an interaction that has no id or no token") })
		return
	}
	made, _ := discordgo.SnowflakeTimestamp(decimal(in.ID)) // it fails only on what is no number
	in.arrival = clock.Arrival{Made: made, Confirmed: event.Confirmed, Received: event.Received}
	in.Bot = domain.UserID(d.bot.Load())
	if d.guilds[event.Shard].lacks(in.ServerID) {
		in.InviteLink = d.inviteLink
	}
	// A worker checks the age again, but that may be after the next heartbeat's ack has reported nothing lost.
	if r.clock.Delay(in.arrival) > startBy {
		r.noteLoss()
	}
	taken := d.pool.submit(in)
	if !taken {
		r.drop(in, errTooBusy)
	}
}

func serversIn(list gjson.Result) []domain.ServerID {
	servers := []domain.ServerID{}
	for _, server := range list.ForEach {
		servers = append(servers, domain.ServerID(numberIn(server.Get("id"))))
	}
	return servers
}
