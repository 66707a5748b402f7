package app_test

import (
	"context"
	"encoding/json"
	"log/slog"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"parlor/bot/app"
	"parlor/commands"
	"parlor/commands/wordle/tiles"
	"parlor/engines/domain"
	"parlor/engines/league"
	"parlor/storage"
	"parlor/storage/storagetest"
)

// monday is when every test begins.
var monday = time.Date(2027, time.February, 8, 12, 0, 0, 0, time.UTC)

// world is an App on a real database, with a clock that tests move and a chat that they read.
type world struct {
	t        testing.TB
	location string
	store    *storage.Store
	app      *app.App
	tiles    *tiles.Set
	chance   *rand.Rand
	meter    *meter
	*chat
}

// chat is what the processes of a test share besides their database.
type chat struct {
	clock, lastID atomic.Int64
	// clockError is how far the wall clock is off, in milliseconds.
	clockError atomic.Int64
	// uptime is the gateway's, if it has not been up all along.
	uptime atomic.Pointer[commands.Uptime]

	mu       sync.Mutex
	messages map[domain.MessageID]*message
	// Live cards and their calls are kept apart from other posts.
	posts, cards []*message
	cardCalls    int
	nonces       map[string]domain.MessageID
	// senderErr fails the sender's calls, after delivering them if deliverAnyway is set.
	senderErr     error
	deliverAnyway bool
	senderCalls   int
	// replyErr fails every reply.
	replyErr error
}

func newWorld(t testing.TB) *world {
	w := &world{t: t, location: storagetest.Location(t), tiles: &tiles.Set{}, chance: rand.New(&lockedSource{source: rand.NewPCG(1, 2)})}
	w.chat = &chat{messages: map[domain.MessageID]*message{}, nonces: map[string]domain.MessageID{}}
	w.clock.Store(monday.UnixMilli())
	w.lastID.Store(1 << 62) // the longest that ids get
	w.restart()
	return w
}

type lockedSource struct {
	sync.Mutex
	source rand.Source
}

func (s *lockedSource) Uint64() uint64 {
	s.Lock()
	defer s.Unlock()
	return s.source.Uint64()
}

// restart forgets all that is not in the database.
func (w *world) restart() { w.start(domain.Shards{}) }

func (w *world) start(shards domain.Shards) {
	if w.store != nil {
		w.check(w.store.Close())
	}
	location := w.location
	w.meter = &meter{}
	if strings.HasPrefix(location, "postgres") {
		w.meter.proxy = storagetest.StartProxy(w.t, location, 0)
		location = w.meter.proxy.Location
	}
	w.store = storagetest.Open(w.t, location)
	w.app = app.New(app.Config{
		Store: w.store, Log: slog.New(slog.NewTextHandler(w, nil)), Now: w.now, Elapsed: w.elapsed, Gateway: w.chat,
		Tiles: w.tiles, Sender: w.chat, Shards: shards, Chance: w.chance,
	})
	w.app.Router.Unlimited = true
}

// Write sends the App's log to whichever test is running.
func (w *world) Write(line []byte) (int, error) { return w.t.Output().Write(line) }

// another returns a second process on the same database.
func (w *world) another() *world {
	other := *w
	other.store = nil
	other.restart()
	return &other
}

func (w *world) check(err error) {
	w.t.Helper()
	if err != nil {
		w.t.Fatal(err)
	}
}

func (c *chat) now() time.Time { return time.UnixMilli(c.clock.Load() + c.clockError.Load()) }

func (c *chat) elapsed(now time.Time) time.Duration {
	return now.Sub(monday) - time.Duration(c.clockError.Load())*time.Millisecond
}

func (c *chat) Online() bool { return true }

// Uptime runs ahead by the time that requests take, since here they take none.
func (c *chat) Uptime() commands.Uptime {
	if uptime := c.uptime.Load(); uptime != nil {
		return *uptime
	}
	return commands.Uptime{Since: math.MaxInt64, Until: -commands.AnswerLimit}
}

// skip moves the clock and does nothing else.
func (c *chat) skip(d time.Duration) { c.clock.Add(d.Milliseconds()) }

// pass moves the clock and does the background work.
func (w *world) pass(d time.Duration) {
	w.t.Helper()
	w.skip(d)
	w.check(w.app.Tick(context.Background()))
}

// at passes the time until a moment given in RFC 3339.
func (w *world) at(moment string) {
	w.t.Helper()
	then, err := time.Parse(time.RFC3339, moment)
	w.check(err)
	w.pass(then.Sub(w.now()))
}

func (c *chat) Edit(_ context.Context, _ domain.ChannelID, id domain.MessageID, m commands.Message) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.countCall(slices.Contains(c.cards, c.messages[id]))
	if c.senderErr == nil {
		c.messages[id].Message = m
	}
	return c.senderErr
}

func (c *chat) Post(_ context.Context, channel domain.ChannelID, nonce string, m commands.Message) (domain.MessageID, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	isCard := strings.HasPrefix(nonce, "card ")
	c.countCall(isCard)
	if c.senderErr != nil && !c.deliverAnyway {
		return 0, c.senderErr
	}
	// Like Discord, it answers a repeated nonce with the first message, and forgets it after a while.
	nonce += c.now().Truncate(time.Hour).String()
	if c.nonces[nonce] == 0 {
		posted := c.add(m, false)
		posted.channel, c.nonces[nonce] = channel, posted.id
		if isCard {
			c.cards = append(c.cards, posted)
		} else {
			c.posts = append(c.posts, posted)
		}
	}
	return c.nonces[nonce], c.senderErr
}

func (c *chat) countCall(isCard bool) {
	if isCard {
		c.cardCalls++
	} else {
		c.senderCalls++
	}
}

// add is called with mu held.
func (c *chat) add(m commands.Message, private bool) *message {
	added := &message{id: domain.MessageID(c.lastID.Add(1)), private: private, Message: m}
	c.messages[added.id] = added
	return added
}

// gameOf returns the stored game behind a board.
func (w *world) gameOf(board answer) domain.StoredGame {
	w.t.Helper()
	for _, control := range board.controls() {
		id, err := strconv.ParseInt(commands.Args(strings.Split(control.ID, ":")).Text(2), 36, 64)
		if g, missing := w.store.FindGame(context.Background(), domain.GameID(id)); err == nil && missing == nil {
			return g
		}
	}
	w.t.Fatalf("no game behind:\n%s", board)
	return domain.StoredGame{}
}

// secret returns a board's number or word.
func (w *world) secret(board answer) string {
	w.t.Helper()
	var state struct {
		Secret int
		Answer string
	}
	w.check(json.Unmarshal(w.gameOf(board).State, &state))
	if state.Answer != "" {
		return state.Answer
	}
	return strconv.Itoa(state.Secret)
}

// rig makes a word today's in a member's server.
func (m member) rig(language, word string) {
	m.w.t.Helper()
	server, err := m.w.store.FindServer(context.Background(), m.server)
	m.w.check(err)
	p := league.Daily{Server: m.server, Variant: domain.Variant{Language: language}, Day: server.Calendar.Today(m.w.now())}
	drawn, err := m.w.store.DrawDailyWord(context.Background(), p, func([]string) (string, bool) { return word, false })
	if err != nil || drawn != word {
		m.w.t.Fatalf("today's word is %s, not %s: %v", drawn, word, err)
	}
}
