package storagetest

import (
	"bytes"
	"context"
	"io"
	"net"
	"net/url"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

// Proxy stands between a client and PostgreSQL. It counts round trips, and can be slow or cut.
type Proxy struct {
	// Location is the database's URL by way of the proxy.
	Location string

	server     string
	delay      time.Duration
	roundTrips atomic.Int64

	mu sync.Mutex
	// up ends when the proxy is cut.
	up   context.Context
	stop context.CancelFunc
}

// StartProxy runs a proxy for a database until the test ends. Each round trip takes delay longer.
func StartProxy(t testing.TB, location string, delay time.Duration) *Proxy {
	t.Helper()
	address, err := url.Parse(location)
	must(t, err)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	p := &Proxy{server: address.Host, delay: delay}
	address.Host = listener.Addr().String()
	p.Location = address.String()
	p.Restore()
	t.Cleanup(func() {
		_ = listener.Close() // it has no more to do
		p.Cut()
	})
	go func() {
		for client, err := listener.Accept(); err == nil; client, err = listener.Accept() {
			go p.carry(client)
		}
	}()
	return p
}

// RoundTrips counts the times that a client has spoken after hearing from the server, once its connection was set up.
func (p *Proxy) RoundTrips() int { return int(p.roundTrips.Load()) }

// Cut hangs up on every connection, and on new ones until Restore.
func (p *Proxy) Cut() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.stop()
}

// Restore takes connections again.
func (p *Proxy) Restore() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.up, p.stop = context.WithCancel(context.Background())
}

func (p *Proxy) carry(client net.Conn) {
	defer client.Close()
	p.mu.Lock()
	up, hangUp := context.WithCancel(p.up)
	p.mu.Unlock()
	defer hangUp()
	if up.Err() != nil {
		return
	}
	server, err := net.Dial("tcp", p.server)
	if err != nil {
		return
	}
	defer server.Close()

	var answered atomic.Bool
	setUp := false
	go relay(server, client, hangUp, func(sent []byte) {
		if answered.Swap(false) {
			if setUp {
				p.roundTrips.Add(1)
			}
			time.Sleep(p.delay)
		}
		// That query is the last step in setting up one of Parlor's connections.
		setUp = setUp || bytes.Contains(sent, []byte("pg_backend_pid"))
	})
	go relay(client, server, hangUp, func([]byte) { answered.Store(true) })
	<-up.Done()
}

// relay copies until either side fails, and shows each piece to see before it passes it on.
func relay(to io.Writer, from io.Reader, done func(), see func([]byte)) {
	defer done()
	piece := make([]byte, 1<<16)
	for {
		n, err := from.Read(piece)
		if err != nil {
			return
		}
		see(piece[:n])
		if _, err := to.Write(piece[:n]); err != nil {
			return
		}
	}
}
