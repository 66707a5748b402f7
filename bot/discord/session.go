package discord

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

const (
	// closeTakes is well above the second that discordgo sleeps whenever it closes a connection.
	closeTakes = 3 * time.Second
	// A heartbeat that was held up by that sleep then fails, and closes the Session a second time.
	// heartbeatLeaves lets that pass, or it would close the next link.
	heartbeatLeaves = 200 * time.Millisecond
)

// session is a discordgo Session that identifies once and may then be resumed over further links.
// discordgo does the handshake, the heartbeats and the reading; it never reconnects by itself.
type session struct {
	gateway *discordgo.Session
	link    atomic.Pointer[link]
	// closed is signalled when discordgo has let go of a link.
	closed chan struct{}

	// home is the gateway's address, and resumeAt the one that READY gave.
	home     string
	resumeAt atomic.Pointer[string]
	// failedResumes counts the links in a row that brought no event.
	failedResumes int
}

func (s *shard) newSession(home string) *session {
	gateway, _ := discordgo.New("Bot " + s.config.Token) // it never fails
	gateway.ShardID, gateway.ShardCount = s.id, s.config.Shards.Count
	gateway.Identify.Intents = discordgo.IntentGuilds
	gateway.ShouldReconnectOnError, gateway.StateEnabled, gateway.Compress = false, false, false
	// Events are taken in order, on the goroutine that reads them.
	gateway.SyncEvents = true
	// Its log lines hold tokens, so it is set below the lowest level.
	gateway.LogLevel = discordgo.LogError - 1

	created := &session{gateway: gateway, home: home, closed: make(chan struct{}, 1)}
	gateway.AddHandler(func(_ *discordgo.Session, event *discordgo.Event) { s.survive(func() { s.receive(created, event) }) })
	gateway.AddHandler(func(*discordgo.Session, *discordgo.Disconnect) { signal(created.closed) })
	return created
}

// open identifies or resumes over a link. It returns once Discord has answered or the link has ended.
func (s *session) open(l *link) error {
	s.link.Store(l)
	if len(s.closed) > 0 {
		<-s.closed
	}
	address := s.home
	if resumeAt := s.resumeAt.Load(); resumeAt != nil {
		s.forgetAddress()
		if *resumeAt != "" && s.failedResumes == 0 {
			address = *resumeAt
		}
	}
	s.gateway.Client = &http.Client{Transport: knownGateway(address)}
	s.gateway.Dialer = l.dialer()
	return s.gateway.Open()
}

// forgetAddress makes discordgo look the gateway up again, which it only does after a failed dial.
func (s *session) forgetAddress() {
	s.gateway.Dialer = &websocket.Dialer{NetDial: func(string, string) (net.Conn, error) { return nil, errors.ErrUnsupported }}
	_ = s.gateway.Open()
}

// awaitClose reports whether discordgo has let go of a link that ended, and can open another.
func (s *session) awaitClose(ctx context.Context) bool {
	select {
	case <-s.closed:
		return sleep(ctx, heartbeatLeaves) == nil
	case <-time.After(closeTakes):
	case <-ctx.Done():
	}
	return false
}

// knownGateway answers discordgo's look-up of the gateway, its only way to be given an address.
type knownGateway string

func (address knownGateway) RoundTrip(*http.Request) (*http.Response, error) {
	body, err := json.Marshal(map[string]knownGateway{"url": address})
	return &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(bytes.NewReader(body))}, err
}
