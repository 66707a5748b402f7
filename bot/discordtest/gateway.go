package discordtest

import (
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"strings"
	"time"

	"github.com/gorilla/websocket"
)

// Packets that the gateway sends, for Send and for a Fault's Packet.
const (
	PacketHeartbeat = `{"t":null,"s":null,"op":1,"d":null}`
	PacketReconnect = `{"t":null,"s":null,"op":7,"d":null}`
	PacketResume    = `{"t":null,"s":null,"op":9,"d":true}`
	PacketInvalid   = `{"t":null,"s":null,"op":9,"d":false}`
	PacketAck       = `{"t":null,"s":null,"op":11,"d":null}`
)

// The opcodes that a bot sends.
const (
	opHeartbeat = 1
	opIdentify  = 2
	opResume    = 6
)

const (
	intentGuilds      = 1
	privilegedIntents = 1<<1 | 1<<8 | 1<<15
	dailyIdentifies   = 1000
)

// Identify is the start of a session.
type Identify struct {
	At            time.Time
	Shard, Shards int
	Intents       int
}

type budget struct {
	remaining int
	reset     time.Time
}

// Identifies lists every identify so far.
func (d *Discord) Identifies() []Identify { return snapshot(d, &d.identifies) }

// SetBudget sets how many identifies are left, and when there will be a thousand again.
func (d *Discord) SetBudget(remaining int, resetIn time.Duration) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.budget = budget{remaining, time.Now().Add(resetIn)}
}

func (b *budget) renew() {
	if time.Now().After(b.reset) {
		*b = budget{dailyIdentifies, time.Now().Add(24 * time.Hour)}
	}
}

func (d *Discord) describeGateway(request) any {
	d.budget.renew()
	return object{"url": d.address("ws", "/gateway").String(), "shards": d.options.Shards, "session_start_limit": object{
		"total": dailyIdentifies, "remaining": d.budget.remaining,
		"reset_after": time.Until(d.budget.reset).Milliseconds(), "max_concurrency": d.options.Buckets,
	}}
}

func (d *Discord) serveGateway(w http.ResponseWriter, r *http.Request) {
	conn, err := new(websocket.Upgrader).Upgrade(w, r, nil)
	if err != nil {
		return
	}
	s, done := newSocket(conn, d.options.RoundTrip/2), make(chan struct{})
	defer close(done)
	go s.pump(done)

	d.mu.Lock()
	d.sockets[s] = true
	if r.URL.RawQuery != "v=10&encoding=json" {
		d.violate("the gateway was dialled with %q", r.URL.RawQuery)
	}
	if d.step(s, Hello, strings.Trim(r.URL.Path, "/")) {
		s.send(fmt.Sprintf(`{"t":null,"s":null,"op":10,"d":{"heartbeat_interval":%d}}`, d.options.Heartbeat.Milliseconds()))
	}
	d.mu.Unlock()
	for err == nil {
		var packet struct {
			Op int
			D  json.RawMessage
		}
		err = conn.ReadJSON(&packet)
		if err == nil {
			d.handlePacket(s, packet.Op, packet.D)
		}
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	d.detach(s, !websocket.IsCloseError(err, websocket.CloseNormalClosure, websocket.CloseGoingAway))
}

func (d *Discord) handlePacket(s *socket, op int, data []byte) {
	d.mu.Lock()
	defer d.mu.Unlock()
	switch {
	case !d.sockets[s]:
	case op == opHeartbeat && d.step(s, Heartbeat, ""):
		s.send(PacketAck)
	case op == opIdentify:
		d.identify(s, data)
	case op == opResume && d.step(s, Resume, ""):
		d.resume(s, data)
	}
}

// The rest of this file runs with mu held.

// step logs a step of the gateway's protocol, spoils it if a fault says so, and reports whether it goes on.
func (d *Discord) step(s *socket, name, detail string) bool {
	call := strings.TrimSpace(name + " " + detail)
	d.logCall(call, nil)
	fault := d.takeFault(call)
	if fault.Delay > 0 {
		s.stall(fault.Delay)
	}
	if fault.Packet != "" {
		s.send(fault.Packet)
	}
	if fault.Code != 0 {
		s.closeWith(fault.Code)
	}
	return fault.Code == 0 && !fault.Lost
}

func (d *Discord) identify(s *socket, data []byte) {
	in := struct {
		Token   string
		Intents int
		Shard   [2]int
	}{Shard: [2]int{0, 1}}
	err := json.Unmarshal(data, &in)
	shard, shards := in.Shard[0], in.Shard[1]
	d.countIdentify(Identify{time.Now(), shard, shards, in.Intents})
	switch {
	case !d.step(s, Identifying, ""):
	case err != nil:
		s.closeWith(4002)
	case in.Token != Token:
		s.closeWith(4004)
	case shard < 0 || shard >= shards:
		s.closeWith(4010)
	case in.Intents&privilegedIntents != 0:
		s.closeWith(4014)
	default:
		maps.DeleteFunc(d.sessions, func(_ string, old *session) bool { return old.shard == shard && old.socket == nil })
		d.startSession(&session{shard: shard, shards: shards, guilds: in.Intents&intentGuilds != 0, socket: s})
	}
}

func (d *Discord) countIdentify(next Identify) {
	for _, earlier := range d.identifies {
		sameBucket := earlier.Shard%d.options.Buckets == next.Shard%d.options.Buckets
		if gap := next.At.Sub(earlier.At); sameBucket && earlier.Shard != next.Shard && gap < d.options.IdentifyGap {
			d.violate("shards %d and %d identified %v apart", earlier.Shard, next.Shard, gap)
		}
	}
	d.identifies = append(d.identifies, next)
	d.budget.renew()
	d.budget.remaining--
	if d.budget.remaining <= 0 {
		d.violate("the identify budget ran out, which resets the token")
	}
}
