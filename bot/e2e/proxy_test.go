package e2e_test

import (
	"context"
	"io"
	"net"
	"sync"
	"testing"
)

// proxy passes connections on to a server while it is up, and hangs up on them while it is not.
type proxy struct {
	address, server string

	mu sync.Mutex
	// up ends when the proxy is cut.
	up   context.Context
	stop context.CancelFunc
}

// startProxy returns one that is cut.
func startProxy(t *testing.T, server string) *proxy {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	p := &proxy{address: listener.Addr().String(), server: server}
	p.restore()
	p.cut()
	t.Cleanup(func() {
		listener.Close()
		p.cut()
	})
	go func() {
		for client, err := listener.Accept(); err == nil; client, err = listener.Accept() {
			go p.carry(client)
		}
	}()
	return p
}

func (p *proxy) restore() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.up, p.stop = context.WithCancel(context.Background())
}

func (p *proxy) cut() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.stop()
}

func (p *proxy) carry(client net.Conn) {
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
	pump := func(to, from net.Conn) {
		_, _ = io.Copy(to, from) // however it ends, both sides are closed
		hangUp()
	}
	go pump(server, client)
	go pump(client, server)
	<-up.Done()
}
