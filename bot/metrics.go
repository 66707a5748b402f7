package bot

import (
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"parlor/commands"
)

var kindNames = map[commands.RequestType]string{
	commands.SlashCommand: "command", commands.Component: "click", commands.ModalSubmit: "modal", commands.Autocomplete: "autocomplete",
}

// metrics counts what the Discord client observes. No label comes from a player.
type metrics struct {
	replies     *prometheus.HistogramVec
	errors      prometheus.Counter
	failedCalls *prometheus.CounterVec
	reconnects  prometheus.Counter
}

func newMetrics(registry prometheus.Registerer) *metrics {
	add := promauto.With(registry)
	return &metrics{
		replies: add.NewHistogramVec(prometheus.HistogramOpts{
			Name: "parlor_reply_seconds", Help: "Time from an interaction's arrival until its reply was sent.",
			Buckets: []float64{.005, .01, .025, .05, .1, .25, .5, 1, 2, 3},
		}, []string{"kind", "outcome"}),
		errors: add.NewCounter(prometheus.CounterOpts{
			Name: "parlor_errors_total", Help: "Interactions that got an apology, or whose reply was not delivered.",
		}),
		failedCalls: add.NewCounterVec(prometheus.CounterOpts{
			Name: "parlor_discord_call_errors_total", Help: "Calls to Discord that failed.",
		}, []string{"call"}),
		reconnects: add.NewCounter(prometheus.CounterOpts{
			Name: "parlor_gateway_reconnects_total", Help: "Times that a shard connected again.",
		}),
	}
}

func (m *metrics) Replied(kind commands.RequestType, outcome commands.Status, took time.Duration) {
	m.replies.WithLabelValues(kindNames[kind], string(outcome)).Observe(took.Seconds())
	if outcome == commands.Failed {
		m.errors.Inc()
	}
}

func (m *metrics) CallFailed(call string) { m.failedCalls.WithLabelValues(call).Inc() }
func (m *metrics) Reconnected()           { m.reconnects.Inc() }
