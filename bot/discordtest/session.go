package discordtest

import (
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"github.com/gorilla/websocket"
)

// replayable is how many events are kept for a resume.
const replayable = 1024

// session is an identified shard. It outlives its socket so that it can be resumed.
type session struct {
	shard, shards int
	guilds        bool
	sequence      int
	backlog       [][]byte
	// socket is nil while the shard is away.
	socket *socket
}

// Connected lists the shards that are connected. One that two processes run appears twice.
func (d *Discord) Connected() (shards []int) {
	d.mu.Lock()
	defer d.mu.Unlock()
	for _, s := range d.sessions {
		if s.socket != nil {
			shards = append(shards, s.shard)
		}
	}
	slices.Sort(shards)
	return shards
}

// The rest of this file runs with mu held.

func (s *session) owns(server int) bool {
	if server == 0 {
		return s.shard == 0
	}
	return int(ServerID(server)>>timeShift)%s.shards == s.shard
}

func (s *session) dispatch(event string, data []byte) {
	s.sequence++
	packet := fmt.Appendf(nil, `{"t":%q,"s":%d,"op":0,"d":%s}`, event, s.sequence, data)
	s.backlog = append(s.backlog[max(0, len(s.backlog)-replayable):], packet)
	if s.socket != nil {
		s.socket.queue(websocket.TextMessage, packet)
	}
}

func (d *Discord) serves(server int) bool {
	for _, s := range d.sessions {
		if s.socket != nil && s.owns(server) {
			return true
		}
	}
	return false
}

// broadcast gives an event to every session that owns the server, and reports whether there is one.
func (d *Discord) broadcast(server int, event string, data []byte) (sent bool) {
	for _, s := range d.sessions {
		if s.owns(server) && (s.guilds || event == interactionCreate) {
			s.dispatch(event, data)
			sent = true
		}
	}
	return sent
}

func (d *Discord) startSession(s *session) {
	id := decimal(d.newID())
	d.sessions[id] = s
	var servers []int
	stubs := []object{}
	for n := 1; n <= d.options.Servers; n++ {
		if s.owns(n) && !d.absent[n] {
			servers, stubs = append(servers, n), append(stubs, object{"id": decimal(ServerID(n)), "unavailable": true})
		}
	}
	s.dispatch("READY", mustJSON(object{
		"v": 10, "user": userObject(BotID), "guilds": stubs, "session_id": id, "shard": []int{s.shard, s.shards},
		"resume_gateway_url": d.address("ws", "/resume").String(), "application": object{"id": decimal(BotID), "flags": 0},
	}))
	for _, n := range servers {
		if s.guilds {
			s.dispatch("GUILD_CREATE", d.serverJSON(n))
		}
	}
}

func (d *Discord) serverJSON(n int) []byte {
	return mustJSON(object{
		"id": decimal(ServerID(n)), "name": fmt.Sprint("Server ", n), "unavailable": false,
		"system_channel_id": decimal(ChannelID(n, 0)), "joined_at": time.Date(2024, time.January, 1+d.invites[n], 0, 0, 0, 0, time.UTC),
	})
}

func (d *Discord) resume(to *socket, data []byte) {
	var in struct {
		ID  string `json:"session_id"`
		Seq int
	}
	err := json.Unmarshal(data, &in)
	s := d.sessions[in.ID]
	if err != nil || s == nil || in.Seq > s.sequence || s.sequence-in.Seq > len(s.backlog) {
		to.send(PacketInvalid)
		return
	}
	s.socket = to
	for _, packet := range s.backlog[len(s.backlog)-(s.sequence-in.Seq):] {
		to.queue(websocket.TextMessage, packet)
	}
	s.dispatch("RESUMED", []byte("{}"))
}

// detach parts a socket from its session, which ends unless it is resumable.
func (d *Discord) detach(from *socket, resumable bool) {
	delete(d.sockets, from)
	for id, s := range d.sessions {
		if s.socket != from {
			continue
		}
		s.socket = nil
		if !resumable {
			delete(d.sessions, id)
		}
	}
}
