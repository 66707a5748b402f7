package e2e_test

import (
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"parlor/bot/discordtest"
	"parlor/storage/storagetest"
)

// refuseReplies has Discord refuse the next replies, and returns a function that waits until it has.
func (w *world) refuseReplies(fault discordtest.Fault) (await func()) {
	fault.Call = discordtest.CallReply
	target := len(w.Calls(fault.Call)) + fault.Times
	w.Inject(fault)
	return func() {
		w.t.Helper()
		discordtest.Await(w.t, "the refusals", func() bool { return len(w.Calls(fault.Call)) >= target })
	}
}

func TestSIGTERMFinishesWhatIsInFlight(t *testing.T) {
	w := newWorld(t, storagetest.Location(t), discordtest.Options{}).withTiles()
	bot := w.start()
	games := w.newGames(byTyping)

	// Each reply has to be sent again a second later, which only a living process can do.
	awaitRefusals := w.refuseReplies(discordtest.Fault{Times: len(games), Status: http.StatusTooManyRequests, RetryAfter: time.Second})
	answered := make(chan error, 1)
	go func() { answered <- together(len(games), func(i int) error { return games[i].playUntil(0) }) }()
	awaitRefusals()
	signalled := time.Now()
	check(t, bot.Stop())
	if took := time.Since(signalled); took > 5*time.Second {
		t.Errorf("stopping took %v", took)
	}
	check(t, <-answered)
	w.start()
	check(t, finish(games))
}

func TestAFailedReplyLosesNoMove(t *testing.T) {
	t.Parallel()
	w := newWorld(t, storagetest.Location(t), discordtest.Options{}).withTiles()
	w.start()
	g := w.newGame(ttt)
	check(t, g.playUntil(5))
	for _, fault := range []discordtest.Fault{
		{Times: 4, Status: http.StatusBadGateway},
		{Times: 1, Status: http.StatusNotFound, Code: 10062},
	} {
		w.refuseReplies(fault)
		unseen := g.left[0]
		if a := unseen.act(); !errors.Is(a.Err, discordtest.ErrNoAnswer) {
			t.Fatalf("a reply got through: %+v", a)
		}
		discordtest.Await(t, "the board to be redrawn", func() bool { return shows(answer{Message: w.Latest(g.board)}, unseen.shows) == nil })
		g.board, g.left = w.Latest(g.board), g.left[1:]
	}
	check(t, finish([]*game{g}))
}

func TestFiftyGuessesAtOnceAreAllAnswered(t *testing.T) {
	const crowd = 50
	w := newWorld(t, storagetest.Location(t), discordtest.Options{RoundTrip: 100 * time.Millisecond}).withTiles()
	w.start()
	g := w.newGame(guess)
	check(t, g.make(move{g.types(g.players[0], with{"max": 1_000_000_000}), "Guess a number"}))
	member := func(i int) player { return w.Player(1+i).In(g.players[0].Server, g.players[0].Channel) }
	verdict := func(a answer, number int) error { return shows(a, fmt.Sprintf("**%d** · ", number), "Too low") }

	check(t, together(crowd, func(i int) error { return verdict(member(i).Command("guess", with{"number": i}), i) }))
	var modals [crowd]answer
	check(t, together(crowd, func(i int) error {
		modals[i] = member(i).Click(g.board, "Guess")
		return modals[i].Err
	}))
	check(t, together(crowd, func(i int) error { return verdict(member(i).Submit(modals[i].Modal, strconv.Itoa(crowd+i)), crowd+i) }))

	state, err := g.secret()
	check(t, err)
	check(t, shows(member(0).Command("guess", with{"number": state.Secret}), "101 guesses used"))
}

func TestAFloodCostsOnlyItsSender(t *testing.T) {
	w := newWorld(t, storagetest.Location(t), discordtest.Options{}).withTiles()
	w.start()
	var refused atomic.Int64
	var over atomic.Bool
	var flood sync.WaitGroup
	for range 100 {
		flood.Go(func() {
			for !over.Load() {
				if shows(w.Player(1).Command("wordle"), "a lot at once") == nil {
					refused.Add(1)
				}
			}
		})
	}
	defer flood.Wait()
	defer over.Store(true)
	discordtest.Await(t, "the flood to be refused", func() bool { return refused.Load() > 100 })
	check(t, finish(w.newGames(byButtons)))
}
