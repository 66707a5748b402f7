package gateway

import (
	"context"
	"errors"
	"net"
	"runtime"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/sync/errgroup"

	"parlor/bot/discord/clock"
)

// connection is one socket's life: hello, an identify or a resume, and then events until it ends.
type connection struct {
	config  *Config
	shard   int
	session *session
	status  *status
	handle  Handler
	// onReady is called when Discord has answered the identify or the resume.
	onReady func()

	// greeted is when that was sent, and ready when it was answered. Each is zero until then.
	greeted clock.Instant
	ready   time.Time
	// played is set once an interaction has come.
	played bool
}

// run returns why the connection ended.
func (c *connection) run(ctx context.Context, address string) error {
	socket, err := dial(ctx, c.config, address)
	if err != nil {
		return err
	}
	defer socket.close()
	group, running := errgroup.WithContext(ctx)
	group.Go(func() error {
		<-running.Done()
		if ctx.Err() != nil {
			socket.goodbye()
		}
		socket.close()
		return nil
	})
	group.Go(func() error {
		interval, err := c.awaitHello(socket)
		if err != nil {
			return err
		}
		if err := c.identifyOrResume(socket); err != nil {
			return err
		}
		beats, timing := &heartbeats{socket: socket, session: c.session}, c.config.Timing
		group.Go(func() error {
			return beats.run(running, min(interval, timing.Heartbeat), max(interval, timing.Silence))
		})
		return c.readEvents(socket, beats)
	})
	return group.Wait()
}

// awaitHello returns the heartbeat interval that Discord asks for.
func (c *connection) awaitHello(socket *socket) (time.Duration, error) {
	deadline := time.Now().Add(c.config.Timing.Hello)
	for {
		p, err := next(socket, deadline, errNoHello)
		if err != nil {
			return 0, err
		}
		if interval := time.Duration(p.data.Get("heartbeat_interval").Int()) * time.Millisecond; p.op == opHello && interval > 0 {
			return interval, nil
		}
	}
}

func (c *connection) identifyOrResume(socket *socket) error {
	c.greeted = clock.Now()
	if c.session.id != "" {
		return socket.write(opResume, map[string]any{"token": c.config.Token, "session_id": c.session.id, "seq": c.session.sequence.Load()})
	}
	return socket.write(opIdentify, map[string]any{
		"token": c.config.Token, "intents": discordgo.IntentGuilds, "shard": []int{c.shard, c.config.Shards.Count},
		"properties": map[string]string{"os": runtime.GOOS, "browser": "Parlor", "device": "Parlor"},
	})
}

func (c *connection) readEvents(socket *socket, beats *heartbeats) error {
	deadline, late := time.Now().Add(c.config.Timing.Ready), errNotReady
	for {
		if !c.ready.IsZero() {
			deadline, late = time.Now().Add(c.config.Timing.Silence), errSilent
		}
		p, err := next(socket, deadline, late)
		if err != nil {
			return err
		}
		switch p.op {
		case opDispatch:
			c.dispatch(p)
		case opHeartbeat:
			if err := beats.send(); err != nil {
				return err
			}
		case opHeartbeatAck:
			if sent, found := beats.acknowledge(); found {
				c.status.acknowledge(sent, clock.Now())
			}
		}
	}
}

func (c *connection) dispatch(p packet) {
	now := clock.Now()
	c.session.sequence.Store(max(c.session.sequence.Load(), p.sequence))
	switch p.name {
	case "READY":
		c.session.id, c.session.resumeURL = strings.Clone(p.data.Get("session_id").Str), strings.Clone(p.data.Get("resume_gateway_url").Str)
		fallthrough
	case "RESUMED":
		c.ready = time.Now()
		c.status.connect(p.name == "RESUMED", c.greeted, now)
		c.onReady()
	case "INTERACTION_CREATE":
		c.played = true
	}
	c.handle(Event{Shard: c.shard, Name: p.name, Data: p.data, Confirmed: c.status.lastConfirmed(), Received: now})
}

// next reads a packet. It returns late if none comes by the deadline, and an error for an order to
// leave, which can come at any stage.
func next(socket *socket, deadline time.Time, late error) (packet, error) {
	p, err := socket.read(deadline)
	switch failure, ok := errors.AsType[net.Error](err); {
	case ok && failure.Timeout():
		return p, late
	case err != nil:
		return p, err
	case p.op == opReconnect, p.op == opInvalidSession && p.data.Bool():
		return p, errReconnect
	case p.op == opInvalidSession:
		return p, errInvalidSession
	}
	return p, nil
}
