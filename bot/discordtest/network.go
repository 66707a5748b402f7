package discordtest

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"net/url"
	"time"
)

// The bot's connections start from Go's default transport, so no test that imports this package
// can reach Discord itself.
func init() {
	transport := http.DefaultTransport.(*http.Transport)
	dial := transport.DialContext
	transport.Proxy = nil
	transport.DialContext = func(ctx context.Context, network, address string) (net.Conn, error) {
		if err := checkLoopback(address); err != nil {
			return nil, err
		}
		return dial(ctx, network, address)
	}
}

func checkLoopback(address string) error {
	host, _, _ := net.SplitHostPort(address)
	ip, _ := netip.ParseAddr(host) // a name is not looked up
	if host != "localhost" && !ip.IsLoopback() {
		return fmt.Errorf("tests connect only to loopback, not to %s", address)
	}
	return nil
}

func (d *Discord) listen(mux *http.ServeMux) {
	d.server = httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method != http.MethodConnect {
			mux.ServeHTTP(w, r)
			return
		}
		d.mu.Lock()
		defer d.mu.Unlock()
		d.violate("a connection to %s, which is not this Discord", r.Host)
		w.WriteHeader(http.StatusForbidden)
	}))
	if d.options.Upload > 0 {
		d.server.Listener = slowListener{d.server.Listener, d.options.Upload}
	}
	if !d.options.TLS {
		d.server.Start()
		return
	}
	d.server.EnableHTTP2 = true
	d.server.Config.ErrorLog = log.New(io.Discard, "", 0) // of handshakes that a bot abandons
	d.server.TLS = &tls.Config{NextProtos: []string{"h2", "http/1.1"}, GetConfigForClient: d.delayHandshake}
	d.server.StartTLS()
}

type slowListener struct {
	net.Listener
	bitsPerSecond int
}

func (l slowListener) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	return slowConn{conn, l.bitsPerSecond}, err
}

type slowConn struct {
	net.Conn
	bitsPerSecond int
}

func (c slowConn) Read(p []byte) (int, error) {
	n, err := c.Conn.Read(p)
	time.Sleep(time.Duration(n) * 8 * time.Second / time.Duration(c.bitsPerSecond))
	return n, err
}

func (d *Discord) delayHandshake(*tls.ClientHelloInfo) (*tls.Config, error) {
	d.mu.Lock()
	fault := d.takeFault(Handshake)
	d.mu.Unlock()
	time.Sleep(fault.Delay)
	return nil, nil
}

// Trust has a transport accept the certificate of a Discord that serves TLS.
func (d *Discord) Trust(transport *http.Transport) {
	if transport.TLSClientConfig == nil {
		transport.TLSClientConfig = new(tls.Config)
	}
	transport.TLSClientConfig.RootCAs = x509.NewCertPool()
	transport.TLSClientConfig.RootCAs.AddCert(d.server.Certificate())
}

// address takes the scheme "http" or "ws".
func (d *Discord) address(scheme, path string) *url.URL {
	if d.options.TLS {
		scheme += "s"
	}
	return &url.URL{Scheme: scheme, Host: d.server.Listener.Addr().String(), Path: path}
}
