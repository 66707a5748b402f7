package bench

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"parlor/commands"
	"parlor/engines/calendar"
	"parlor/engines/domain"
	"parlor/engines/league"
	"parlor/engines/wordle"
	"parlor/engines/wordle/words"
	"parlor/storage"
	"parlor/storage/storagetest"
)

// BenchmarkFeatures times every command, button, menu, modal and autocompletion, one at a time.
func BenchmarkFeatures(b *testing.B) {
	for _, games := range []int{0, 100_000, 1_000_000} {
		b.Run(fmt.Sprint("games=", games), func(b *testing.B) {
			store := storagetest.Open(b, database(b, games))
			scripts := slices.Concat(pageScripts, playScripts, setupScripts, raceScripts, crowdScripts, []script{channelScript})
			if games > 0 {
				scripts = slices.Concat(deepScripts, scripts)
			}
			cast := newCast(b, store)
			b.Run("gateway", func(b *testing.B) { runScripts(b, openGateway(b, store), cast, scripts) })
			b.Run("terminal", func(b *testing.B) { runScripts(b, openTerminal(b, store), cast, scripts) })
		})
	}
}

// cast fills in a script's variables.
type cast struct {
	chance    *rand.Rand
	answers   []wordle.Word
	today     calendar.Day
	daily     string
	newcomers int
}

// newCast draws today's English word, so that a script can win with it.
func newCast(t testing.TB, store *storage.Store) *cast {
	c := &cast{
		chance:  rand.New(rand.NewPCG(uint64(time.Now().Unix()), 0)),
		answers: words.Find(words.English).Dictionary().Answers(), today: calendar.Date(time.Now().UTC().Date()),
	}
	puzzle := league.Daily{Server: largeServer, Variant: domain.Variant{Language: string(words.English)}, Day: c.today}
	var err error
	c.daily, err = store.DrawDailyWord(t.Context(), puzzle, func([]string) (string, bool) { return c.word(), false })
	check(t, err)
	return c
}

func (c *cast) word() string { return c.answers[c.chance.IntN(len(c.answers))].String() }

func (c *cast) next() *strings.Replacer {
	c.newcomers++
	return strings.NewReplacer(
		"$a", fmt.Sprint("a", c.newcomers), "$b", fmt.Sprint("b", c.newcomers), "$p", fmt.Sprint("p", c.chance.IntN(largePlayers)),
		"$w", c.word(), "$t", c.daily, "$y", commands.Number(c.today-1))
}

// crowdSize is more members than a card can name.
const crowdSize = 340

// crowd has that many new members each carry out a line.
func (c *cast) crowd(d driver, line string) {
	for range crowdSize {
		variables := c.next()
		d.do(fmt.Sprintf("as crowd%06d", c.newcomers))
		d.do(variables.Replace(line))
	}
}

type step struct{ name, line, shows string }

func parseStep(written string) (s step) {
	name, rest, timed := strings.Cut(written, " = ")
	if !timed {
		return step{line: written}
	}
	s.name = strings.ReplaceAll(name, "/", ":")
	s.line, s.shows, _ = strings.Cut(rest, " > ")
	return s
}

// eachTimed goes through the scripts, and calls run with the steps that lead to each one that is timed.
func eachTimed(d driver, c *cast, scripts []script, run func(name string, steps []step)) {
	_, inTerminal := d.(*terminal)
	for _, written := range scripts {
		var steps []step
		for _, line := range written {
			s := parseStep(line)
			switch verb, rest, _ := strings.Cut(s.line, " "); {
			case inTerminal && slices.Contains([]string{"skip", "suggest", "click"}, verb):
			case verb == "once":
				d.do(c.next().Replace(rest))
			case verb == "crowd":
				c.crowd(d, rest)
			default:
				steps = append(steps, s)
				if s.name != "" {
					run(s.name, steps)
				}
			}
		}
	}
}

// play carries out steps with new variables, and returns the time of the last.
func play(t testing.TB, d driver, c *cast, steps []step) (took time.Duration) {
	// A modal left open would take the next run's first line.
	defer d.do("")
	variables := c.next()
	for _, s := range steps {
		var shown string
		shown, took = d.do(variables.Replace(s.line))
		if !strings.Contains(shown, s.shows) {
			t.Fatalf("%s did not show %q:\n%s", s.line, s.shows, shown)
		}
	}
	return took
}

func runScripts(b *testing.B, d driver, c *cast, scripts []script) {
	eachTimed(d, c, scripts, func(name string, steps []step) {
		b.Run(name, func(b *testing.B) {
			var times []time.Duration
			for b.Loop() {
				times = append(times, play(b, d, c, steps))
			}
			report(b, times, map[string]float64{"median-ms": 0.5, "max-ms": 1})
		})
	})
}

func report(b *testing.B, times []time.Duration, quantiles map[string]float64) {
	slices.Sort(times)
	for unit, q := range quantiles {
		b.ReportMetric(times[int(q*float64(len(times)-1))].Seconds()*1000, unit)
	}
	b.ReportMetric(0, "ns/op")
}
