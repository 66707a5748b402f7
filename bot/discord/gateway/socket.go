package gateway

import (
	"bytes"
	"context"
	"net"
	"strings"
	"sync"
	"time"

	"github.com/gorilla/websocket"
	"github.com/tidwall/gjson"
)

const (
	// readBuffer holds several interactions, so that a rush takes few reads.
	readBuffer = 32 << 10
	// largestPacket is far above the largest description of a server.
	largestPacket = 1 << 28
	// goodbyeTimeout bounds the close frame at shutdown.
	goodbyeTimeout = 100 * time.Millisecond
)

type opcode int64

const (
	opUnknown        opcode = -1
	opDispatch       opcode = 0
	opHeartbeat      opcode = 1
	opIdentify       opcode = 2
	opResume         opcode = 6
	opReconnect      opcode = 7
	opInvalidSession opcode = 9
	opHello          opcode = 10
	opHeartbeatAck   opcode = 11
)

type packet struct {
	op       opcode
	sequence int64
	name     string
	data     gjson.Result
}

// socket reads and writes packets. One goroutine may read, and any may write.
type socket struct {
	conn         *websocket.Conn
	writeTimeout time.Duration
	incoming     bytes.Buffer
	writing      sync.Mutex
}

func dial(ctx context.Context, config *Config, address string) (*socket, error) {
	dialer := websocket.Dialer{
		Proxy: config.Transport.Proxy, TLSClientConfig: config.Transport.TLSClientConfig.Clone(),
		HandshakeTimeout: config.Timing.Handshake, ReadBufferSize: readBuffer,
	}
	if dialer.TLSClientConfig != nil {
		dialer.TLSClientConfig.NextProtos = nil // the transport offers HTTP/2, which has no upgrade
	}
	// The dialer waits for the response to its upgrade even after ctx has ended.
	keepOpen := func() bool { return true }
	dialer.NetDialContext = func(bounded context.Context, network, address string) (net.Conn, error) {
		conn, err := config.Transport.DialContext(bounded, network, address)
		if err == nil {
			keepOpen = context.AfterFunc(ctx, func() { conn.Close() })
		}
		return conn, err
	}
	conn, _, err := dialer.DialContext(ctx, strings.TrimSuffix(address, "/")+"/?v=10&encoding=json", nil) //nolint:bodyclose // it needs no closing
	keepOpen()
	if err != nil {
		return nil, err
	}
	conn.SetReadLimit(largestPacket)
	return &socket{conn: conn, writeTimeout: config.Timing.Silence}, nil
}

// read returns the next packet. What is not one has opUnknown.
func (s *socket) read(deadline time.Time) (packet, error) {
	if err := s.conn.SetReadDeadline(deadline); err != nil {
		return packet{}, err
	}
	_, message, err := s.conn.NextReader()
	if err != nil {
		return packet{}, err
	}
	s.incoming.Reset()
	if _, err := s.incoming.ReadFrom(message); err != nil {
		return packet{}, err
	}
	p := packet{op: opUnknown}
	for key, value := range gjson.ParseBytes(s.incoming.Bytes()).ForEach {
		switch key.Str {
		case "op":
			p.op = opcode(value.Int())
		case "s":
			p.sequence = value.Int()
		case "t":
			p.name = value.Str
		case "d":
			p.data = value
		}
	}
	return p, nil
}

func (s *socket) write(op opcode, data any) error {
	s.writing.Lock()
	defer s.writing.Unlock()
	if err := s.conn.SetWriteDeadline(time.Now().Add(s.writeTimeout)); err != nil {
		return err
	}
	return s.conn.WriteJSON(map[string]any{"op": op, "d": data})
}

// close cuts the connection, which leaves its session to be resumed.
func (s *socket) close() { s.conn.Close() }

// goodbye also ends the session, so that Discord shows the bot as offline at once.
func (s *socket) goodbye() {
	frame := websocket.FormatCloseMessage(websocket.CloseNormalClosure, "")
	_ = s.conn.WriteControl(websocket.CloseMessage, frame, time.Now().Add(goodbyeTimeout)) // failing that, it times out
	s.close()
}
