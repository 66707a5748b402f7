package clock

import (
	"math/rand/v2"
	"testing"
	"time"
)

const latency = 50 * time.Millisecond

// world is Discord and a host, whose clocks a test moves.
type world struct {
	t       *testing.T
	clock   Clock
	discord time.Time
	host    Instant
	// dateError is added to the dates of responses.
	dateError time.Duration
	confirmed Instant
	calls     int
}

func newWorld(t *testing.T, seed uint64) *world {
	random := rand.New(rand.NewPCG(seed, 0))
	w := &world{t: t, discord: time.Unix(1_800_000_000, random.Int64N(1e9))}
	w.host.Wall = time.Duration(w.discord.UnixNano()+random.Int64N(int64(time.Hour))) - 30*time.Minute
	return w
}

func (w *world) pass(d time.Duration) {
	w.discord, w.host = w.discord.Add(d), Instant{w.host.Monotonic + d, w.host.Wall + d}
}

func (w *world) call() {
	sent := w.host
	w.pass(latency)
	date := w.discord.Add(w.dateError).Truncate(time.Second)
	w.pass(latency)
	w.clock.Observe(date, sent, w.host)
	w.calls++
}

// click makes an interaction on a healthy gateway, lets meanwhile hold it up, and checks its age.
func (w *world) click(meanwhile func()) {
	w.t.Helper()
	w.confirmed = w.host
	w.pass(2 * time.Second)
	made := w.discord
	meanwhile()
	w.pass(latency)
	age := w.age(made)
	if want := w.discord.Sub(made); (age - want).Abs() > precision/2+2*latency {
		w.t.Errorf("the age is %v, want %v", age, want)
	}
}

func (w *world) age(made time.Time) time.Duration {
	arrival := Arrival{Made: made, Confirmed: w.confirmed, Received: w.host}
	if w.clock.Doubts(arrival, w.host) {
		w.call()
	}
	return w.clock.Age(arrival, w.host)
}

func TestAgesAreRightWhateverTheHostsClocksDo(t *testing.T) {
	sleep := func(w *world) { w.discord, w.host.Wall = w.discord.Add(time.Minute), w.host.Wall+time.Minute }
	for name, c := range map[string]struct{ before, meanwhile func(*world) }{
		"nothing":              {},
		"a short stall":        {meanwhile: func(w *world) { w.pass(3 * time.Second) }},
		"a long stall":         {meanwhile: func(w *world) { w.pass(15 * time.Second) }},
		"a step forward":       {meanwhile: func(w *world) { w.host.Wall += 5 * time.Minute }},
		"a step back":          {meanwhile: func(w *world) { w.host.Wall -= 5 * time.Minute }},
		"a stall, a step back": {meanwhile: func(w *world) { w.pass(15 * time.Second); w.host.Wall -= 15 * time.Second }},
		"a sleep":              {meanwhile: sleep},
		"an earlier sleep":     {before: sleep},
		"a fast clock":         {before: func(w *world) { w.pass(time.Hour); w.discord = w.discord.Add(-4 * time.Second) }},
		"a slow clock":         {before: func(w *world) { w.pass(time.Hour); w.discord = w.discord.Add(4 * time.Second) }},
		"one wrong date":       {before: func(w *world) { w.dateError = time.Hour; w.call(); w.dateError = 0 }},
		"one wrong id":         {before: func(w *world) { w.age(w.discord.Add(time.Hour)) }},
		"a proxy that is fast": {before: func(w *world) { w.dateError = time.Minute; w.call() }},
		"a proxy that is slow": {before: func(w *world) { w.dateError = -time.Minute; w.call() }},
	} {
		t.Run(name, func(t *testing.T) {
			for seed := range uint64(100) {
				w := newWorld(t, seed)
				w.call()
				for range seed % 2 {
					w.click(func() {})
				}
				if c.before != nil {
					c.before(w)
				}
				w.click(func() {
					if c.meanwhile != nil {
						c.meanwhile(w)
					}
				})
				w.click(func() {})
				w.click(func() { w.pass(4 * time.Second) })
			}
		})
	}
}

func TestAnInteractionThatDiscordHeldUpIsOld(t *testing.T) {
	w := newWorld(t, 0)
	w.call()
	w.click(func() {})
	w.confirmed = w.host
	if age := w.age(w.discord.Add(-10 * time.Second)); age < 9*time.Second {
		t.Errorf("the age is %v", age)
	}
}

func TestAPromptInteractionCostsNoCall(t *testing.T) {
	w := newWorld(t, 0)
	w.call()
	w.pass(24 * time.Hour)
	w.click(func() {})
	if w.calls != 1 {
		t.Errorf("%d calls", w.calls)
	}
}
