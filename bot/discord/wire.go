package discord

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"net"

	"github.com/gorilla/websocket"
)

// The gateway's opcodes that discordgo mishandles.
const (
	opReconnect      = 7
	opInvalidSession = 9
	opHeartbeatAck   = 11
)

// The parts of a WebSocket frame's first two bytes (RFC 6455, section 5.2).
const (
	wholeText  = 0x80 | websocket.TextMessage
	wholeClose = 0x80 | websocket.CloseMessage
	length16   = 126
	length64   = 127
	// largestEvent is far above the largest description of a server.
	largestEvent = 1 << 28
)

var (
	errAskedToReconnect = errors.New("asked to reconnect")
	errSessionInvalid   = errors.New("the session is no longer valid")

	// goodbye is a close frame with code 1000 and an empty mask. It ends the session for good.
	goodbye = []byte{wholeClose, 0x82, 0, 0, 0, 0, 0x03, 0xe8}
)

// wire is the socket that discordgo is given. discordgo tells nobody why a connection ended, and
// answers some packets with a deadlock or an unpaced identify, so the wire looks at the start of
// each frame and ends the link before such a packet gets through.
type wire struct {
	net.Conn
	link *link
	in   *bufio.Reader
	// ahead is how many bytes have been looked at and may be passed on.
	ahead int
	// upgraded is set once the HTTP response, which precedes the frames, has passed.
	upgraded bool
}

func (w *wire) Read(p []byte) (n int, err error) {
	for w.ahead == 0 && err == nil {
		if w.upgraded {
			w.ahead, err = w.nextFrame()
		} else {
			w.ahead, err = w.nextLine()
		}
	}
	if err == nil {
		n, err = w.in.Read(p[:min(len(p), w.ahead)])
		w.ahead -= n
		w.link.heard()
	}
	if err != nil {
		w.link.end(err)
	}
	return n, err
}

// Write reports no error, because discordgo's heartbeat would answer one by closing the Session,
// perhaps after it has been opened again. The reader finds out instead.
func (w *wire) Write(p []byte) (int, error) {
	if w.upgraded && len(p) > 0 {
		switch p[0] {
		case wholeClose:
			// discordgo closes with a code that would forbid a resume.
			w.link.end(errNoAck)
			return len(p), nil
		case wholeText:
			w.link.asked()
		}
	}
	if _, err := w.Conn.Write(p); err != nil {
		w.link.end(err)
	}
	return len(p), nil
}

// nextLine returns the length of the HTTP response's next line.
func (w *wire) nextLine() (int, error) {
	for length := 1; ; length++ {
		line, err := w.in.Peek(length)
		if err != nil {
			return 0, err
		}
		if line[length-1] == '\n' {
			w.upgraded = string(line) == "\r\n"
			return length, nil
		}
	}
}

// nextFrame returns the length of the next frame, or 0 if it was dropped.
func (w *wire) nextFrame() (int, error) {
	kind, header, length, err := w.peekHeader()
	if err != nil {
		return 0, err
	}
	start, err := w.in.Peek(header + min(length, length16))
	if err != nil {
		return 0, err
	}
	pass := true
	switch body := start[header:]; {
	case kind == wholeClose:
		err = closeError(body)
	case kind == wholeText && length < length16:
		pass, err = w.screen(body)
	case kind == wholeText:
		keepRaw(body)
	}
	if err == nil && !pass {
		_, err = w.in.Discard(header + length)
	}
	if err != nil || !pass {
		return 0, err
	}
	return header + length, nil
}

func (w *wire) peekHeader() (kind byte, header, length int, err error) {
	start, err := w.in.Peek(2)
	if err != nil {
		return 0, 0, 0, err
	}
	kind, header, length = start[0], 2, int(start[1]&length64)
	switch length {
	case length16:
		header += 2
	case length64:
		header += 8
	default:
		return kind, header, length, nil
	}
	if start, err = w.in.Peek(header); err != nil {
		return 0, 0, 0, err
	}
	length = 0
	for _, b := range start[2:] {
		length = length<<8 | int(b)
	}
	if length < 0 || length > largestEvent {
		err = websocket.ErrReadLimit
	}
	return kind, header, length, err
}

// screen acts on a short packet, as all of the gateway's orders are.
func (w *wire) screen(body []byte) (pass bool, err error) {
	var packet struct {
		Op int
		D  any
	}
	_ = json.Unmarshal(body, &packet) // what is not JSON is no order, and discordgo ignores it
	switch {
	case packet.Op == opReconnect, packet.Op == opInvalidSession && packet.D == true:
		return false, errAskedToReconnect
	case packet.Op == opInvalidSession:
		return false, errSessionInvalid
	case packet.Op == opHeartbeatAck:
		return w.link.acked(), nil
	}
	keepRaw(body)
	return true, nil
}

func closeError(body []byte) error {
	if len(body) < 2 {
		return &websocket.CloseError{Code: websocket.CloseNoStatusReceived}
	}
	return &websocket.CloseError{Code: int(binary.BigEndian.Uint16(body))}
}

// keepRaw puts the first letter of an event's name in lower case. discordgo hands over an event that
// it does not know as it came, where it would parse an interaction a dozen times over, once for each
// level of nesting. It does need to know READY. An event laid out otherwise is merely slower.
func keepRaw(start []byte) {
	name, ok := bytes.CutPrefix(start, []byte(`{"t":"`))
	if ok && len(name) > 0 && !bytes.HasPrefix(name, []byte("READY")) {
		name[0] |= 'a' - 'A'
	}
}
