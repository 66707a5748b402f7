package bot

import (
	"context"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"parlor/commands"
	"parlor/engines/domain"
	"parlor/storage/storagetest"
)

func TestHealthNeedsTheGatewayAndTheDatabase(t *testing.T) {
	watch := newMonitor()
	server := httptest.NewServer(watch.handler())
	defer server.Close()
	inEmptyFolder(t, "HTTP_ADDR="+strings.TrimPrefix(server.URL, "http://127.0.0.1"))
	wantRun(t, 1, "unhealthy: starting", "", "health")

	store := storagetest.Open(t, storagetest.Location(t))
	var online atomic.Bool
	watch.reportOn(store, domain.Shards{}, online.Load)
	wantRun(t, 1, "not connected to Discord", "", "health")

	online.Store(true)
	if err := store.Close(); err != nil {
		t.Fatal(err)
	}
	wantRun(t, 1, "the database takes no writes", "", "health")

	server.Close()
	wantRun(t, 1, "does not answer", "", "health")
}

func TestMetricsCountWhatIsObserved(t *testing.T) {
	watch := newMonitor()
	watch.metrics.Replied(commands.Component, commands.Answered, 20*time.Millisecond)
	watch.metrics.Replied(commands.SlashCommand, commands.Failed, time.Second)
	watch.metrics.CallFailed("edit")
	watch.metrics.Reconnected()
	page := httptest.NewRecorder()
	watch.handler().ServeHTTP(page, httptest.NewRequest(http.MethodGet, "/metrics", nil))
	for _, want := range []string{
		`parlor_reply_seconds_bucket{kind="click",outcome="answered",le="0.01"} 0`,
		`parlor_reply_seconds_bucket{kind="click",outcome="answered",le="0.025"} 1`,
		`parlor_errors_total 1`,
		`parlor_discord_call_errors_total{call="edit"} 1`,
		`parlor_gateway_reconnects_total 1`,
	} {
		if !strings.Contains(page.Body.String(), want+"\n") {
			t.Errorf("no %s", want)
		}
	}
}

func TestPollingSharesOneQueryASecond(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		queries := 0
		poll := cached(func(context.Context) int {
			queries++
			return queries
		})
		for range 300 {
			poll()
			time.Sleep(10 * time.Millisecond)
		}
		if queries != 3 {
			t.Errorf("made %d queries in three seconds", queries)
		}
	})
}
