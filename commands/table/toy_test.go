package table

import (
	"context"
	"log/slog"
	"math"
	"strconv"
	"sync"
	"testing"
	"time"

	"parlor/commands"
	"parlor/commands/delay"
	"parlor/commands/outage"
	"parlor/commands/view"
	"parlor/engines/domain"
	"parlor/storage/storagetest"
)

const (
	server   domain.ServerID = 7
	alice    domain.UserID   = 100
	toyLimit                 = time.Hour
)

// count is the toy game's state and its board. Every move adds one.
type count int

func (c count) Draw(v view.View) commands.Message { return commands.Message{Content: c.Summary(v)} }
func (c count) Summary(view.View) string          { return strconv.Itoa(int(c)) }

func add(r *commands.Request, g Game[count]) (Step[count], error) {
	g, _ = g.Seated(r.Member)
	g.State++
	return Step[count]{Game: g}, nil
}

type toyRules struct{}

func (toyRules) Check(Game[count]) error                         { return nil }
func (toyRules) IsPrivate(Game[count]) bool                      { return false }
func (toyRules) Deadline(_ Game[count], now time.Time) time.Time { return now.Add(toyLimit) }

func (toyRules) Expire(g Game[count], report outage.Report) Game[count] {
	if !report.Confirmed {
		return g
	}
	return g.Abandoned(true, report)
}

func (toyRules) Record(commands.Scope, Game[count]) (*domain.Record, *domain.UsageKey) {
	return nil, nil
}

func (toyRules) Board(_ context.Context, _ view.View, g Game[count]) (view.Board, error) {
	return g.State, nil
}

// faultyStore is a real database whose writes can be made to fail, before or after they commit.
type faultyStore struct {
	Store
	failBefore, failAfter bool
}

func (s *faultyStore) SaveChange(ctx context.Context, change domain.Change) (domain.Saved, error) {
	if s.failBefore {
		return domain.Saved{}, domain.ErrUnavailable
	}
	saved, err := s.Store.SaveChange(ctx, change)
	if err == nil && s.failAfter {
		return domain.Saved{}, domain.ErrUnavailable
	}
	return saved, err
}

// channel holds the public boards.
type channel struct {
	mu     sync.Mutex
	boards map[domain.MessageID]string
	// inFlight, if set, runs once while the next board is on its way. Its error fails that board.
	inFlight func() error
}

// deliver replaces a board or, given 0, posts one.
func (c *channel) deliver(id domain.MessageID, m commands.Message) (domain.MessageID, error) {
	c.mu.Lock()
	inFlight := c.inFlight
	c.inFlight = nil
	c.mu.Unlock()
	if inFlight != nil {
		if err := inFlight(); err != nil {
			return 0, err
		}
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if id == 0 {
		id = domain.MessageID(len(c.boards) + 1)
	}
	c.boards[id] = m.Content
	return id, nil
}

func (c *channel) Edit(_ context.Context, _ domain.ChannelID, id domain.MessageID, m commands.Message) error {
	_, err := c.deliver(id, m)
	return err
}

func (c *channel) Post(_ context.Context, _ domain.ChannelID, _ string, m commands.Message) (domain.MessageID, error) {
	return c.deliver(0, m)
}

// toy is a table with one open game, whose first board shows 1.
type toy struct {
	*Table[count]
	channel
	t       *testing.T
	store   faultyStore
	router  commands.Router
	now     time.Time
	uptime  commands.Uptime
	request domain.RequestID
}

// toyGame is the game's id, which is that of the first request.
const toyGame domain.GameID = 1

func newToy(t *testing.T) *toy {
	y := &toy{t: t, now: time.Date(2027, time.February, 8, 12, 0, 0, 0, time.UTC)}
	y.boards, y.uptime = map[domain.MessageID]string{}, commands.Uptime{Since: math.MaxInt64}
	y.store.Store = storagetest.Open(t, storagetest.SQLite(t))
	now, log := func() time.Time { return y.now }, slog.New(slog.NewTextHandler(t.Output(), nil))
	y.Table = New[count](Env{
		Store: &y.store, Sender: &y.channel, Log: log, Now: now,
		Outages: outage.NewTracker(y.now, now, func() commands.Uptime { return y.uptime }),
		Redraws: new(delay.Queue[domain.GameID]), NewMessages: new(delay.Queue[domain.GameID]), Shrinks: new(delay.Queue[domain.MessageID]),
	}, "toy", toyRules{})
	y.router = commands.Router{Store: &y.store, Log: log, Now: now, Unlimited: true}
	y.router.Add(commands.Command{
		Name: "toy",
		Run: func(ctx context.Context, r *commands.Request) error {
			g, err := y.Load(ctx, r.ServerID, toyGame)
			if err != nil {
				return err
			}
			return y.Continue(ctx, r, g, add)
		},
		Actions: map[string]commands.Handler{"add": y.Control(add), "quit": y.Control(GiveUp[count])},
	}, commands.Command{
		Name: "start",
		Run:  func(ctx context.Context, r *commands.Request) error { return y.Start(ctx, r, add) },
	})
	y.types("start")
	y.pass(redrawDelay)
	y.shows(1)
	return y
}

func (y *toy) types(command string) {
	y.serve(&commands.Request{Type: commands.SlashCommand, Name: command})
}

// clicks uses a control of the first board.
func (y *toy) clicks(action string, args ...string) commands.Status {
	return y.serve(&commands.Request{
		Type: commands.Component, Name: view.ControlID(domain.Header{Kind: "toy", ID: toyGame}, action, args...),
		Source: commands.Source{ID: 1, HasControl: true},
	})
}

func (y *toy) serve(r *commands.Request) commands.Status {
	y.request++
	r.ID, r.ServerID, r.Channel.ID, r.Member = y.request, server, 8, commands.Member{ID: alice, Name: "alice"}
	return y.router.Serve(y.t.Context(), r, func(reply commands.Reply) (domain.MessageID, error) {
		if reply.Mode == commands.Ephemeral {
			return 0, nil
		}
		return y.deliver(r.Source.ID, reply.Message)
	})
}

// clickFails makes a move whose write is reported to have failed.
func (y *toy) clickFails(fault *bool) {
	y.t.Helper()
	*fault = true
	if status := y.clicks("add"); status != commands.Failed {
		y.t.Fatalf("a move whose write failed was %s", status)
	}
	*fault = false
}

// pass moves the clock and runs the delayed jobs.
func (y *toy) pass(d time.Duration) {
	y.t.Helper()
	y.now = y.now.Add(d)
	y.check(y.env.NewMessages.RunDue(y.t.Context(), y.now))
	y.check(y.env.Redraws.RunDue(y.t.Context(), y.now))
	y.check(y.env.Shrinks.RunDue(y.t.Context(), y.now))
}

// shows checks the newest board.
func (y *toy) shows(want int) {
	y.t.Helper()
	if got := y.boards[domain.MessageID(len(y.boards))]; got != strconv.Itoa(want) {
		y.t.Fatalf("the newest board shows %q, want %d", got, want)
	}
}

func (y *toy) stored() Game[count] {
	y.t.Helper()
	g, err := y.Load(y.t.Context(), server, toyGame)
	y.check(err)
	return g
}

func (y *toy) inMemory(want int) {
	y.t.Helper()
	if got := len(y.slots.byID); got != want {
		y.t.Fatalf("%d games are in memory, want %d", got, want)
	}
}

func (y *toy) check(err error) {
	y.t.Helper()
	if err != nil {
		y.t.Fatal(err)
	}
}
