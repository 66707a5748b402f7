package rest

import (
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"parlor/bot/discord/clock"
)

// BenchmarkRush sends replies a thousand at a time over HTTP/1.1, as a large commit releases them.
func BenchmarkRush(b *testing.B) {
	const together = 1000
	var dials atomic.Int64
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		time.Sleep(20 * time.Millisecond)
		w.WriteHeader(http.StatusNoContent)
	}))
	server.Config.ConnState = func(_ net.Conn, state http.ConnState) {
		if state == http.StateNew {
			dials.Add(1)
		}
	}
	server.Start()
	defer server.Close()
	client := New(Config{
		URL: &url.URL{Scheme: "http", Host: server.Listener.Addr().String()}, Transport: NewTransport(),
		Clock: new(clock.Clock), Failed: func(string) {},
	})
	reply := Callback{ID: "1", Token: "token", Body: Body{[]byte("{}"), jsonType}}
	b.ReportAllocs()
	for b.Loop() {
		var all sync.WaitGroup
		for range together {
			all.Go(func() {
				if err := client.Reply(b.Context(), reply); err != nil {
					b.Error(err)
				}
			})
		}
		all.Wait()
	}
	b.ReportMetric(float64(dials.Load())/float64(b.N), "dials/op")
}
