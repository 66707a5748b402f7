package discord

import (
	"encoding/json"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"

	"parlor/storage"
)

// receive takes an event on the goroutine that reads the gateway, so it never waits. Names are
// matched in any case because of keepRaw.
func (s *shard) receive(from *session, event *discordgo.Event) {
	defer survive(s.config.Log)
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
		var server serverData
		// A server that is unavailable has an outage: the bot has neither joined it nor left.
		if json.Unmarshal(event.RawData, &server) == nil && server.ID > 0 && !server.Unavailable {
			s.roster.note(storage.ServerID(server.ID), is("GUILD_CREATE"))
		}
	}
}

type serverData struct {
	ID          number `json:"id"`
	Unavailable bool   `json:"unavailable"`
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
	var ready struct {
		User     userData
		Guilds   []serverData
		ResumeAt string `json:"resume_gateway_url"`
	}
	err := json.Unmarshal(raw, &ready)
	s.bot.Store(int64(ready.User.ID))
	from.resumeAt.Store(&ready.ResumeAt)
	// A list that was not read whole would pass for a removal from every other server.
	if err != nil || ready.Guilds == nil {
		return
	}
	servers := make([]storage.ServerID, len(ready.Guilds))
	for i, server := range ready.Guilds {
		servers[i] = storage.ServerID(server.ID)
	}
	s.roster.replace(servers)
}
