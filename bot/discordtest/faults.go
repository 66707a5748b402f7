package discordtest

import (
	"strings"
	"time"
)

// Steps of the gateway's protocol, which are logged and spoiled like REST calls.
// Hello is followed by the address that was dialled: "HELLO gateway" or "HELLO resume".
const (
	Handshake   = "TLS"
	Hello       = "HELLO"
	Identifying = "IDENTIFY"
	Resume      = "RESUME"
	Heartbeat   = "HEARTBEAT"
)

// The starts of the REST calls' names.
const (
	CallGateway         = "GET /gateway/bot"
	CallApplication     = "GET /applications/@me"
	CallEditApplication = "PATCH /applications/@me"
	CallReply           = "POST /interactions"
	CallPost            = "POST /channels"
	CallEdit            = "PATCH /channels"
	CallListCommands    = "GET /applications/900000000000000001/commands"
	CallPutCommands     = "PUT /applications/900000000000000001/commands"
	CallListEmojis      = "GET /applications/900000000000000001/emojis"
	CallUploadEmoji     = "POST /applications/900000000000000001/emojis"
)

// Fault spoils the next calls whose name starts with Call.
type Fault struct {
	Call string
	// Times is how many calls are spoiled. The default is 1.
	Times int

	// Status refuses a REST call, with Code as the JSON error code.
	// On the gateway, Code closes the socket.
	Status, Code int
	// RetryAfter and Global go with a Status of 429.
	RetryAfter time.Duration
	Global     bool
	// Exhausted lets a REST call succeed, with headers that allow its route no more for this long.
	Exhausted time.Duration
	// Delay holds a REST call up before it takes effect. On the gateway, it holds up the answer.
	Delay time.Duration
	// Lost lets a REST call take effect and cuts the connection in place of its response.
	// On the gateway, the step goes unanswered.
	Lost bool
	// Packet is sent on the gateway before the step's answer.
	Packet string
}

// Inject adds a fault.
func (d *Discord) Inject(f Fault) {
	d.mu.Lock()
	defer d.mu.Unlock()
	f.Times = max(1, f.Times)
	d.faults = append(d.faults, &f)
}

// Heal removes all faults.
func (d *Discord) Heal() {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.faults = nil
}

// takeFault is called with mu held.
func (d *Discord) takeFault(call string) Fault {
	for _, f := range d.faults {
		if f.Times > 0 && strings.HasPrefix(call, f.Call) {
			f.Times--
			return *f
		}
	}
	return Fault{}
}

// Drop cuts every gateway connection without a word. The sessions can be resumed.
func (d *Discord) Drop() { d.disconnectAll(true, func(s *socket) { s.conn.Close() }) }

// Stall holds back, for a while, all that is sent on the gateway connections that are open now.
func (d *Discord) Stall(length time.Duration) {
	d.mu.Lock()
	defer d.mu.Unlock()
	for s := range d.sockets {
		s.stall(length)
	}
}

// Close closes every gateway connection with a code, and ends the sessions if Discord would.
func (d *Discord) Close(code int) {
	d.disconnectAll(code != 4004 && code != 4007 && code < 4009, func(s *socket) { s.closeWith(code) })
}

// Send sends a packet on every gateway connection. After one that asks for a new connection,
// no more events come on the old one.
func (d *Discord) Send(packet string) {
	if packet == PacketReconnect || packet == PacketResume || packet == PacketInvalid {
		d.disconnectAll(packet != PacketInvalid, func(s *socket) { s.send(packet) })
		return
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	for s := range d.sockets {
		s.send(packet)
	}
}

func (d *Discord) disconnectAll(resumable bool, do func(*socket)) {
	d.mu.Lock()
	defer d.mu.Unlock()
	for s := range d.sockets {
		do(s)
		d.detach(s, resumable)
	}
}

// Kick removes the bot from a server.
func (d *Discord) Kick(server int) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.absent[server] = true
	d.broadcast(server, "GUILD_DELETE", mustJSON(object{"id": decimal(ServerID(server))}))
}

// Invite adds the bot to a server again.
func (d *Discord) Invite(server int) {
	d.mu.Lock()
	defer d.mu.Unlock()
	delete(d.absent, server)
	d.invites[server]++
	d.broadcast(server, "GUILD_CREATE", d.serverJSON(server))
}

// EndOutage announces that a server is available again.
func (d *Discord) EndOutage(server int) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.broadcast(server, "GUILD_CREATE", d.serverJSON(server))
}

// Outage announces that a server is unavailable. The bot is still in it.
func (d *Discord) Outage(server int) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.broadcast(server, "GUILD_DELETE", mustJSON(object{"id": decimal(ServerID(server)), "unavailable": true}))
}
