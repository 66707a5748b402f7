package bot

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"math"
	"net"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"parlor/engines/domain"
	"parlor/storage"
)

const (
	// freshFor is how long an answer from the database is reused, however often it is asked for.
	freshFor     = time.Second
	queryTimeout = 2 * time.Second
	httpTimeout  = 5 * time.Second
)

// monitor serves /healthz and /metrics.
type monitor struct {
	registry *prometheus.Registry
	metrics  *metrics
	// fault says what is wrong, or "". It is nil until the bot has started.
	fault atomic.Pointer[func() string]
}

func newMonitor() *monitor {
	registry := prometheus.NewRegistry()
	return &monitor{registry: registry, metrics: newMetrics(registry)}
}

// reportOn adds health and open games, once the bot has started.
func (m *monitor) reportOn(store *storage.Store, shards domain.Shards, online func() bool) {
	check := cached(store.Check)
	m.fault.Store(new(func() string {
		switch {
		case !online():
			return "not connected to Discord"
		case check() != nil:
			return "the database takes no writes"
		}
		return ""
	}))
	promauto.With(m.registry).NewGaugeFunc(
		prometheus.GaugeOpts{Name: "parlor_open_games", Help: "Games in progress on this process's shards."},
		cached(func(ctx context.Context) float64 {
			count, err := store.CountOpenGames(ctx, shards)
			if err != nil {
				return math.NaN()
			}
			return float64(count)
		}))
}

// cached keeps polling from becoming load: callers share one query, and its answer for a while.
func cached[T any](query func(context.Context) T) func() T {
	var (
		mu       sync.Mutex
		answer   T
		answered time.Time
	)
	return func() T {
		mu.Lock()
		defer mu.Unlock()
		if time.Since(answered) >= freshFor {
			ctx, cancel := context.WithTimeout(context.Background(), queryTimeout)
			defer cancel()
			answer = query(ctx)
			answered = time.Now()
		}
		return answer
	}
}

func (m *monitor) handler() http.Handler {
	m.registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{}))
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) {
		fault := "starting"
		if find := m.fault.Load(); find != nil {
			fault = (*find)()
		}
		if fault != "" {
			http.Error(w, fault, http.StatusServiceUnavailable)
			return
		}
		fmt.Fprintln(w, "ok")
	})
	return mux
}

func (m *monitor) listen(address string, log *slog.Logger) (stop func(), err error) {
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return nil, fmt.Errorf("cannot use HTTP_ADDR: %w", err)
	}
	log.Info("serving /healthz and /metrics", "address", listener.Addr().String())
	server := &http.Server{Handler: m.handler(), ReadTimeout: httpTimeout, WriteTimeout: httpTimeout, IdleTimeout: time.Minute}
	go func() {
		if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
			log.Error("stopped serving /healthz and /metrics", "error", err)
		}
	}()
	return func() { _ = server.Close() }, nil
}
