package card

import (
	"context"
	"fmt"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"golang.org/x/time/rate"

	"parlor/commands"
	"parlor/commands/view"
	"parlor/engines/domain"
)

const (
	callsPerSecond = 40
	roundTrip      = 250 * time.Millisecond
	// stuck is a server whose edits take a minute.
	stuck = 9999
	// newcomer is the one server whose card is not posted yet.
	newcomer = 9998
)

// world is the store and the sender of one card in each server, which shows a count of games.
type world struct {
	limit *rate.Limiter

	mu    sync.Mutex
	cards map[domain.ServerID]*stored
}

type stored struct {
	domain.Card
	looks, games int
	// wrongSince is when the first game that the card does not show was played.
	wrongSince time.Time
	worst      time.Duration
}

// run has a Keeper look for due cards every second, while play plays.
func run(t *testing.T, play func(*world)) *world {
	w := &world{limit: rate.NewLimiter(callsPerSecond, 1), cards: map[domain.ServerID]*stored{}}
	synctest.Test(t, func(t *testing.T) {
		keeper := &Keeper{Store: w, Sender: w, Now: time.Now, Drawers: map[string]Drawer{"": w.draw}}
		var all sync.WaitGroup
		all.Go(func() { play(w) })
		for range 150 {
			time.Sleep(time.Second)
			all.Go(func() {
				if err := keeper.UpdateDue(t.Context(), time.Now()); err != nil {
					t.Error(err)
				}
			})
		}
		all.Wait()
	})
	for server, c := range w.cards {
		if !c.wrongSince.IsZero() {
			t.Fatalf("the card of server %d was left wrong", server)
		}
	}
	return w
}

func (w *world) play(server domain.ServerID) {
	w.mu.Lock()
	defer w.mu.Unlock()
	c := w.cards[server]
	if c == nil {
		c = &stored{Card: domain.Card{CardID: domain.CardID{Server: server}, Channel: domain.ChannelID(server)}}
		if server != newcomer {
			c.Message = 1
		}
		w.cards[server] = c
	}
	c.looks, c.games = 2, c.games+1
	if c.wrongSince.IsZero() {
		c.wrongSince = time.Now()
	}
}

func (w *world) draw(_ context.Context, v view.View, _ int64) (Content, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	return Content{Message: commands.Card(fmt.Sprint(w.cards[v.Server.ID].games), "", 0)}, nil
}

func (w *world) Edit(ctx context.Context, channel domain.ChannelID, _ domain.MessageID, m commands.Message) error {
	err := w.limit.Wait(ctx)
	time.Sleep(roundTrip)
	if channel == stuck {
		time.Sleep(time.Minute)
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	c := w.cards[domain.ServerID(channel)]
	c.worst, c.wrongSince = max(c.worst, time.Since(c.wrongSince)), time.Now()
	if m.Embed.Title == fmt.Sprint(c.games) {
		c.wrongSince = time.Time{}
	}
	return err
}

func (w *world) Post(ctx context.Context, channel domain.ChannelID, _ string, m commands.Message) (domain.MessageID, error) {
	return 1, w.Edit(ctx, channel, 1, m)
}

func (w *world) FindServer(_ context.Context, id domain.ServerID) (domain.Server, error) {
	return domain.Server{ID: id}, nil
}

func (w *world) ListDueCards(_ context.Context, _ domain.Shards, now time.Time) (due []domain.Card, _ error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, c := range w.cards {
		if c.looks > 0 && !c.Due.After(now) {
			due = append(due, c.Card)
		}
	}
	return due, nil
}

func (w *world) BeginCardLook(_ context.Context, c domain.Card, until time.Time) error {
	w.mu.Lock()
	defer w.mu.Unlock()
	if !w.cards[c.Server].Due.Equal(c.Due) {
		return domain.ErrConflict
	}
	w.cards[c.Server].Due = until
	return nil
}

func (w *world) EndCardLook(_ context.Context, c domain.Card, _ bool) error {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.cards[c.Server].Card = c
	w.cards[c.Server].looks--
	return nil
}

func TestARushUsesAllOfTheGlobalLimitAndStarvesNoCard(t *testing.T) {
	const servers, busy = 2000, 1
	w := run(t, func(w *world) {
		for server := range domain.ServerID(servers) {
			w.play(server + 1)
		}
		for range 80 {
			w.play(busy)
			time.Sleep(time.Second)
		}
	})
	for server, c := range w.cards {
		if allowed := servers*time.Second/callsPerSecond + 2*time.Second; c.worst > allowed {
			t.Fatalf("the card of server %d was wrong for %v, where the limit allows %v", server, c.worst, allowed)
		}
	}
}

func TestANewCardDoesNotWaitBehindEdits(t *testing.T) {
	w := run(t, func(w *world) {
		for server := range domain.ServerID(2000) {
			w.play(server + 1)
		}
		time.Sleep(5 * time.Second)
		w.play(newcomer)
	})
	if worst := w.cards[newcomer].worst; worst > 3*time.Second {
		t.Errorf("it was posted after %v", worst)
	}
}

func TestAStuckCardHoldsUpNoOther(t *testing.T) {
	const other = 1
	w := run(t, func(w *world) {
		w.play(stuck)
		for range 20 {
			time.Sleep(1700 * time.Millisecond)
			w.play(other)
		}
	})
	if worst := w.cards[other].worst; worst > 10*time.Second {
		t.Errorf("a card was wrong for %v", worst)
	}
}
