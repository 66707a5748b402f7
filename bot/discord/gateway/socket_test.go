package gateway

import (
	"context"
	"net"
	"net/http"
	"testing"
	"testing/synctest"
	"time"
)

func TestAnUnansweredUpgradeEndsAtItsLimitOrAtShutdown(t *testing.T) {
	const limit = 30 * time.Second
	for _, shutdown := range []time.Duration{time.Second, time.Hour} {
		synctest.Test(t, func(t *testing.T) {
			near, far := net.Pipe()
			defer far.Close()
			config := &Config{Timing: Timing{Handshake: limit}, Transport: &http.Transport{
				DialContext: func(context.Context, string, string) (net.Conn, error) { return near, nil },
			}}
			ctx, stop := context.WithCancel(t.Context())
			defer time.AfterFunc(shutdown, stop).Stop()
			began := time.Now()
			_, err := dial(ctx, config, "ws://127.0.0.1")
			equal(t, "failed", err != nil, true)
			equal(t, "the wait", time.Since(began), min(limit, shutdown))
		})
	}
}
