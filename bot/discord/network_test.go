package discord

import (
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"sync/atomic"
	"testing"
	"time"

	dt "parlor/bot/discordtest"
)

func secureBot(t *testing.T) (*dt.Discord, *testBot) {
	d := newDiscord(t, dt.Options{TLS: true})
	b := newBot(t, d, nil)
	d.Trust(b.network)
	return d, b
}

func TestASlowStartTakesOneIdentify(t *testing.T) {
	t.Parallel()
	steps := map[string]string{"handshake": dt.Handshake, "hello": dt.Hello, "ready": dt.Identifying}
	together(t, steps, func(t *testing.T, name string) {
		d, b := secureBot(t)
		b.dial()
		d.Inject(dt.Fault{Call: steps[name], Delay: 5 * time.Second})
		b.start().ready()
		plays(t, d.Player(1))
		equal(t, "connections", len(d.Calls(dt.Hello)), 1)
		equal(t, "identifies", len(d.Identifies()), 1)
	})
}

func TestCallsAndTheGatewayGoThroughAProxy(t *testing.T) {
	t.Parallel()
	d, b := secureBot(t)
	var tunnels atomic.Int64
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		equal(t, "the proxy's request", r.Method+" "+r.Host, "CONNECT "+d.URL().Host)
		tunnels.Add(1)
		tunnel(t, w, d.URL().Host)
	}))
	t.Cleanup(proxy.Close)
	b.network.Proxy = http.ProxyURL(&url.URL{Scheme: "http", Host: proxy.Listener.Addr().String()})
	b.start().ready().awaitTiles()
	plays(t, d.Player(1))
	before := tunnels.Load()
	equal(t, "tunnels for both", before >= 2, true)

	d.Drop()
	b.awaitCount("reconnected", 1)
	equal(t, "tunnels for the resume", tunnels.Load()-before, 1)
	plays(t, d.Player(1))
}

func tunnel(t *testing.T, w http.ResponseWriter, address string) {
	far, err := net.Dial("tcp", address)
	if err != nil {
		t.Error(err)
		return
	}
	defer far.Close()
	near, _, err := http.NewResponseController(w).Hijack()
	if err != nil {
		t.Error(err)
		return
	}
	defer near.Close()
	_, _ = io.WriteString(near, "HTTP/1.1 200 OK\r\n\r\n")
	go func() {
		_, _ = io.Copy(far, near)
		far.Close()
	}()
	_, _ = io.Copy(near, far)
}
