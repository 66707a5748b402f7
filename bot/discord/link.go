package discord

import (
	"bufio"
	"context"
	"crypto/tls"
	"errors"
	"net"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gorilla/websocket"
)

// readBuffer holds several interactions, so that a rush takes few reads.
const readBuffer = 32 << 10

var (
	errSilent = errors.New("the gateway went silent")
	errNoAck  = errors.New("a heartbeat was not acknowledged")
)

// link is one connection to the gateway. It ends itself when Discord owes an answer and gives none.
type link struct {
	// ctx ends with the link, and its cause says why.
	ctx     context.Context
	end     context.CancelCauseFunc
	silence time.Duration
	born    time.Time

	// lastHeard is the link's age when it last read anything.
	lastHeard atomic.Int64
	// greeted is set once an identify or a resume has been sent, and live once an event has come.
	greeted, live atomic.Bool
	// caughtUp is set once any replay of missed events is over, and played once an interaction has come.
	caughtUp, played atomic.Bool

	mu   sync.Mutex
	conn net.Conn
	// owedSince is zero while Discord owes nothing.
	owedSince time.Time
	watchdog  *time.Timer
}

func newLink(silence time.Duration) *link {
	l := &link{silence: silence, born: time.Now(), owedSince: time.Now()}
	l.ctx, l.end = context.WithCancelCause(context.Background())
	l.mu.Lock()
	defer l.mu.Unlock()
	l.watchdog = time.AfterFunc(silence, l.check)
	return l
}

// dialer connects discordgo through a wire, which has to sit inside the encryption.
func (l *link) dialer() *websocket.Dialer {
	through := func(dial func(context.Context, string, string) (net.Conn, error)) func(context.Context, string, string) (net.Conn, error) {
		return func(_ context.Context, network, address string) (net.Conn, error) {
			conn, err := dial(l.ctx, network, address)
			if err != nil {
				return nil, err
			}
			context.AfterFunc(l.ctx, func() { conn.Close() })
			l.mu.Lock()
			defer l.mu.Unlock()
			l.conn = conn
			return &wire{Conn: conn, link: l, in: bufio.NewReaderSize(conn, readBuffer)}, nil
		}
	}
	return &websocket.Dialer{
		NetDialContext:    through(new(net.Dialer).DialContext),
		NetDialTLSContext: through(new(tls.Dialer).DialContext),
	}
}

// hangUp ends the link and its session, so that Discord shows the bot as offline at once.
func (l *link) hangUp() {
	l.mu.Lock()
	conn := l.conn
	l.mu.Unlock()
	if l.live.Load() && conn.SetWriteDeadline(time.Now().Add(l.silence/50)) == nil {
		_, _ = conn.Write(goodbye) // closing the socket says the same, only later
	}
	l.end(context.Canceled)
}

func (l *link) heard() { l.lastHeard.Store(int64(time.Since(l.born))) }

// asked notes a packet sent. Each is owed an answer: an event for the first, then an ack.
func (l *link) asked() {
	l.greeted.Store(true)
	l.mu.Lock()
	defer l.mu.Unlock()
	switch {
	case l.owedSince.IsZero():
		l.owedSince = time.Now()
		l.watchdog.Reset(l.silence)
	case l.live.Load() && time.Since(l.owedSince) > l.silence:
		l.end(errNoAck)
	}
}

// gotEvent settles the handshake.
func (l *link) gotEvent() {
	if !l.live.Swap(true) {
		l.settle()
	}
}

// acked settles a heartbeat. It reports false for an ack during the handshake, on which discordgo
// would deadlock.
func (l *link) acked() bool {
	live := l.live.Load()
	if live {
		l.settle()
	}
	return live
}

func (l *link) settle() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.owedSince = time.Time{}
	l.watchdog.Stop()
}

// check ends a silent link. While events still arrive the ack may be queued behind them, so it has
// until the next heartbeat.
func (l *link) check() {
	l.mu.Lock()
	defer l.mu.Unlock()
	quiet := time.Since(l.born) - time.Duration(l.lastHeard.Load())
	switch {
	case l.owedSince.IsZero() || l.ctx.Err() != nil:
	case quiet >= l.silence:
		l.end(errSilent)
	default:
		l.watchdog.Reset(l.silence - quiet)
	}
}
