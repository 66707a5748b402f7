// Package discordtest imitates Discord's gateway and REST API on the loopback interface, for tests
// and benchmarks of a bot in the same process or in another.
//
//	d := discordtest.Start(t, discordtest.Options{})
//	// start the bot with d.URL() and discordtest.Token, or with d.Env()
//	d.AwaitReady(t)
//	ann, bob := d.Player(1), d.Player(2)
//	challenge := ann.Command("ttt", discordtest.With{"opponent": bob}).Message
//	board := bob.Click(challenge, "Accept").Message
//
// It knows only the routes that Parlor uses and the rules that Discord documents, and has no
// permissions. Passing here is no proof of passing on Discord.
package discordtest

import (
	"cmp"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

// Token is the only bot token that is accepted.
const Token = "OTAwMDAwMDAwMDAwMDAwMDAx.discordtest.token"

// awaitTimeout is how long Await waits, which only a failing test does to the end.
const awaitTimeout = 30 * time.Second

// Options shape the imitation. Each has a default.
type Options struct {
	// Servers is how many the bot is in, numbered from 1. The default is 4.
	Servers int
	// Shards is the count that is recommended, and Buckets how many may identify at once. Both default to 1.
	Shards, Buckets int
	// IdentifyGap is the least time between two shards of one bucket. The default is Discord's 5 s.
	IdentifyGap time.Duration
	// Heartbeat is the gateway's interval. The default is Discord's 41.25 s.
	Heartbeat time.Duration
	// RoundTrip delays everything as distance would.
	RoundTrip time.Duration
	// Upload, if set, is how many bits a second each of the bot's connections can send.
	Upload int
	// GlobalLimit is how many calls other than replies may come within a second. The default is
	// Discord's 50; a test that restarts the bot many times a second needs more.
	GlobalLimit int
	// ClockOffset is how far Discord's clock, as its ids and dates show it, is ahead of the host's.
	ClockOffset time.Duration
	// TLS serves everything over TLS, with HTTP/2 on offer. See Trust.
	TLS bool
	// Light is for benchmarks: messages are neither checked nor kept, and calls are only counted,
	// so memory stays flat. A click then carries the copy of the message that it is given.
	Light bool
	// Sent, if set, is given each message that the bot posts or edits with its own token.
	// It must not call the Discord.
	Sent func(Message)
}

// Discord is a running imitation. It is safe for concurrent use.
type Discord struct {
	options   Options
	server    *httptest.Server
	serial    atomic.Int64
	callCount atomic.Int64
	// tokenCalls counts those that carry the bot's token.
	tokenCalls atomic.Int64

	mu           sync.Mutex
	portal       object   // the application, as its owner has set it up
	commands     []object // as they are listed
	definitions  []Command
	emojis       []Emoji
	entryPoint   object
	messages     map[int64]Message
	nonces       map[string]int64
	interactions map[string]*interaction // by token
	absent       map[int]bool            // servers that removed the bot
	invites      map[int]int             // by server
	sockets      map[*socket]bool
	sessions     map[string]*session
	identifies   []Identify
	budget       budget
	faults       []*Fault
	calls        []Call
	recent       []time.Time // the last second's calls under the global limit
	violations   []string
}

type object = map[string]any

// Start runs a Discord until the test ends, and then fails the test for any violation not taken.
func Start(t testing.TB, o Options) *Discord {
	o.Servers, o.Shards, o.Buckets = cmp.Or(o.Servers, 4), cmp.Or(o.Shards, 1), cmp.Or(o.Buckets, 1)
	o.IdentifyGap, o.Heartbeat = cmp.Or(o.IdentifyGap, 5*time.Second), cmp.Or(o.Heartbeat, 41250*time.Millisecond)
	o.GlobalLimit = cmp.Or(o.GlobalLimit, 50)
	d := &Discord{
		options: o, messages: map[int64]Message{}, nonces: map[string]int64{}, interactions: map[string]*interaction{},
		absent: map[int]bool{}, invites: map[int]int{}, sockets: map[*socket]bool{}, sessions: map[string]*session{},
		portal: object{"id": decimal(BotID), "interactions_endpoint_url": nil},
		budget: budget{dailyIdentifies, time.Now().Add(24 * time.Hour)},
	}
	mux := http.NewServeMux()
	mux.HandleFunc("/gateway/", d.serveGateway)
	mux.HandleFunc("/resume/", d.serveGateway)
	d.routeREST(mux)
	d.listen(mux)
	t.Cleanup(func() {
		d.Drop()
		d.server.CloseClientConnections()
		d.server.Close()
		for _, violation := range d.TakeViolations() {
			t.Error("Discord would refuse this:", violation)
		}
	})
	return d
}

// URL returns the origin of the API.
func (d *Discord) URL() *url.URL { return d.address("http", "") }

// Env returns the settings that point a parlor process here. They also make this its proxy, which
// Go uses for every address but loopback, so that a call to anywhere else fails the test.
func (d *Discord) Env() []string {
	return []string{"DISCORD_TOKEN=" + Token, "DISCORD_API_URL=" + d.URL().String(), "HTTPS_PROXY=" + d.URL().String()}
}

// Await waits for something to become true, and fails the test if it does not.
func Await(t testing.TB, what string, happened func() bool) {
	t.Helper()
	for deadline := time.Now().Add(awaitTimeout); !happened(); time.Sleep(2 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("waited %v for %s", awaitTimeout, what)
		}
	}
}

// AwaitReady waits until commands are registered and every server has a shard connected.
func (d *Discord) AwaitReady(t testing.TB) {
	t.Helper()
	Await(t, "the bot to connect and register its commands", func() bool {
		d.mu.Lock()
		defer d.mu.Unlock()
		for server := range d.options.Servers + 1 {
			if !d.serves(server) {
				return false
			}
		}
		return len(d.commands) > 0
	})
}

// TakeViolations returns, and forgets, what the bot did that Discord would refuse or punish.
// Injected faults and edits of deleted messages are not among them.
func (d *Discord) TakeViolations() []string {
	d.mu.Lock()
	defer d.mu.Unlock()
	taken := d.violations
	d.violations = nil
	return taken
}

// violate is called with mu held.
func (d *Discord) violate(format string, args ...any) {
	const enough = 100
	if len(d.violations) < enough {
		d.violations = append(d.violations, fmt.Sprintf(format, args...))
	}
}

// snapshot copies one of Discord's lists.
func snapshot[T any](d *Discord, list *[]T) []T {
	d.mu.Lock()
	defer d.mu.Unlock()
	return slices.Clone(*list)
}
