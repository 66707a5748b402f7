package discordtest

import (
	"time"

	"github.com/gorilla/websocket"
)

// socket is one WebSocket connection. What is sent arrives in order, half a round trip later.
type socket struct {
	conn  *websocket.Conn
	delay time.Duration
	out   chan frame
	// stalledUntil holds back what is sent. It is guarded by the Discord's mutex.
	stalledUntil time.Time
}

type frame struct {
	due  time.Time
	kind int
	body []byte
}

func newSocket(conn *websocket.Conn, delay time.Duration) *socket {
	return &socket{conn: conn, delay: delay, out: make(chan frame, 1<<14)}
}

func (s *socket) pump(done <-chan struct{}) {
	defer s.conn.Close()
	for {
		select {
		case f := <-s.out:
			if wait := time.Until(f.due); wait > 0 {
				select {
				case <-time.After(wait):
				case <-done:
					return
				}
			}
			if s.conn.WriteMessage(f.kind, f.body) != nil || f.kind == websocket.CloseMessage {
				return
			}
		case <-done:
			return
		}
	}
}

func (s *socket) queue(kind int, body []byte) {
	select {
	case s.out <- frame{time.Now().Add(max(s.delay, time.Until(s.stalledUntil))), kind, body}:
	default:
		s.conn.Close() // a bot that stops reading is cut off
	}
}

func (s *socket) stall(length time.Duration) { s.stalledUntil = time.Now().Add(length) }

func (s *socket) send(packet string) { s.queue(websocket.TextMessage, []byte(packet)) }

func (s *socket) closeWith(code int) {
	s.queue(websocket.CloseMessage, websocket.FormatCloseMessage(code, ""))
}
