package discord

import (
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/tidwall/gjson"

	"parlor/storage"
)

// receive takes an event on the goroutine that reads the gateway, so it never waits. Names are
// matched in any case because of keepRaw.
func (s *shard) receive(from *session, event *discordgo.Event) {
	l := from.link.Load()
	l.gotEvent()
	switch is := func(name string) bool { return strings.EqualFold(event.Type, name) }; {
	case is("INTERACTION_CREATE"):
		l.played.Store(true)
		s.receiveInteraction(event.RawData, !l.caughtUp.Load())
	case is("READY"):
		s.receiveReady(from, event.RawData)
		fallthrough
	case is("RESUMED"):
		l.caughtUp.Store(true)
		s.setConnected(l)
	case is("GUILD_CREATE"), is("GUILD_DELETE"):
		// A server that is unavailable has an outage: the bot has neither joined it nor left.
		if id := numberIn(gjson.GetBytes(event.RawData, "id")); id > 0 && !gjson.GetBytes(event.RawData, "unavailable").Bool() {
			s.roster.note(storage.ServerID(id), is("GUILD_CREATE"))
		}
	}
}

func (s *shard) receiveInteraction(raw []byte, replayed bool) {
	received := time.Now()
	in := decode(raw)
	if in == nil {
		s.complaints.Do(func() { s.config.Log.Warn("ignored an interaction that has no id or no token") })
		return
	}
	in.received, in.Bot = received, storage.UserID(s.bot.Load())
	// A replayed interaction has used up some of its time, or all. Only then is its id's clock
	// trusted over ours, so that a host with the wrong time can still play.
	if replayed {
		if made, err := discordgo.SnowflakeTimestamp(decimal(in.ID)); err == nil && made.Before(received) {
			in.received = made
		}
	}
	if !s.crew.take(in) {
		s.unanswered(in, errTooBusy)
	}
}

func (s *shard) receiveReady(from *session, raw []byte) {
	ready := gjson.ParseBytes(raw)
	s.bot.Store(numberIn(ready.Get("user.id")))
	from.resumeAt.Store(new(textIn(ready.Get("resume_gateway_url"))))
	// A missing list would pass for a removal from every server.
	listed := ready.Get("guilds")
	if !listed.IsArray() {
		return
	}
	servers := []storage.ServerID{}
	for _, server := range listed.Array() {
		servers = append(servers, storage.ServerID(numberIn(server.Get("id"))))
	}
	s.roster.replace(servers)
}
