package bench

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"parlor/engines/wordle/words"
	"parlor/storage"
	"parlor/storage/storagetest"
)

// A step is "name = line > what it must show", or just a line that is not timed. In lines, $a and
// $b are new members, $p is one of the large server's and $w a word, all drawn anew for each run.
// A step that starts with "skip" or "suggest" is beyond a terminal.
type script []string

var playScripts = []script{
	{"as $a", "help = /help > Welcome", "help/button = press Tic-tac-toe > Take turns", "/ttt", "ttt/bot = press Play the bot > your turn",
		"ttt/difficulty = pick Perfect > perfect", "ttt/perfect = press 1 > your turn", "press Give up", "ttt/give-up = press Yes, give up > wins",
		"ttt/again = press Play again > your turn"},
	{"as $a", "help/game = /help game:wordle > six tries"},
	{"as $a", "ttt/challenge = /ttt opponent:@$b > challenges", "as $b", "ttt/accept = press Accept > your turn",
		"as $a", "ttt/square = press 1 > your turn", "as $b", "ttt/typed = /ttt row:2 column:1 > your turn",
		"as $a", "press 2", "as $b", "press 5", "as $a", "ttt/win = press 3 > wins", "ttt/offer = press Rematch > wants a rematch",
		"as $b", "ttt/rematch = press Rematch > your turn"},
	{"as $a", "/ttt", "as $b", "press Accept with my sign", "ttt/sign = 🐱 > your turn"},
	{"as $a", "rps/challenge = /rps opponent:@$b > challenges", "as $b", "rps/decline = press Decline > declined"},
	{"as $a", "rps/typed = /rps move:rock > Round 2", "rps/throw = press Paper > –", "rps/suggest = suggest rps move sc > Scissors"},
	{"as $a", "guess/typed = /guess number:0 max:1000000000 > Too low", "guess/ask = press Guess > A number", "guess/modal = 1 > Too low"},
	{"as $a", "wordle/daily = /wordle > Round 1", "wordle/hard = press Hard mode: off > Hard mode", "press Hard mode: on",
		"wordle/typed = /wordle guess:fuzzy > Round 2", "wordle/ask = press Guess > five-letter", "wordle/modal = mummy > Round 3",
		"/wordle guess:xylyl", "/wordle guess:jujus", "/wordle guess:susus", "wordle/end = /wordle guess:aahed > The word was",
		"wordle/finished = /wordle > Streak", "wordle/share = press Share > X/6", "wordle/see-guesses = press See guesses > The word was",
		"wordle/review = press Review > Skill"},
	{"as $a", "wordle/practice = /wordle mode:practice language:ca guess:cases > Round 2", "press Give up", "wordle/give-up = press Yes, give up > The word was"},
	{"as $a", "wordle/channel = /wordle mode:channel > Round 1"},
	{"as $a", "settings = /settings sign:Z > Z", "settings/button = press Refuse challenges > refused"},
	{"as $a", "setup = /setup hour:8 timezone:UTC > Time zone", "setup/suggest = suggest setup timezone york > New_York",
		"setup/results = press Void or reset > confirm", "setup/pick = pick @$p > Void every", "setup/void = press Void results > are void"},
	{"as $p", "privacy = /privacy > stores", "privacy/export = press Export > your data", "/privacy", "privacy/ask = press Delete > undone",
		"privacy/delete = press Delete everything > deleted"},
}

var pageScripts = []script{
	{"as $p", "history = /history > History"},
	{"as $p", "history/player = /history player:@alice game:ttt > History"},
	{"as $p", "history/rarest = /history language:ca mode:daily result:lost period:last-week > History"},
	{"as $p", "history/no-match = /history player:@alice mode:channel result:won > History"},
	{"as $p", "history/word = /history word:$w > History"},
	{"as $p", "history/word-and-player = /history word:$w player:@alice > History"},
	{"as $p", "ranking = /ranking > Ranking", "ranking/menu = pick This month > This month"},
	{"as $p", "ranking/rarest = /ranking mode:daily language:ca period:last-week > Ranking"},
	{"as $p", "ranking/ttt = /ranking game:ttt > Ranking"},
	{"as $a", "stats = /stats player:@$p > Statistics"},
	{"as alice", "stats/busy = /stats > Statistics", "stats/busy-rivals = pick ⭕ Tic-tac-toe > Statistics"},
}

// These need more than a page of games.
var deepScripts = []script{
	{"as $p", "/history", "history/next = press Next > Press a number", "history/last = skip > Press a number"},
	{"as $p", "/history game:ttt", "history/open = press 3 > wins", "history/back = press Back > Press a number"},
	{"as $p", "/ranking", "ranking/next = press Next > Page 2", "ranking/last = skip > Page"},
	{"as alice", "/stats game:ttt", "stats/next = press Next > against"},
	{"as alice", "/privacy", "privacy/export-busy = press Export > 1000"},
}

// BenchmarkFeatures times every command, button, menu, modal and autocompletion, one at a time.
func BenchmarkFeatures(b *testing.B) {
	for _, games := range []int{0, 100_000, 1_000_000} {
		b.Run(fmt.Sprint("games=", games), func(b *testing.B) {
			store := storagetest.Open(b, database(b, games))
			scripts := slices.Concat(pageScripts, playScripts)
			if games > 0 {
				scripts = slices.Concat(deepScripts, scripts)
			}
			cast := &cast{chance: rand.New(rand.NewPCG(uint64(time.Now().Unix()), 0))}
			b.Run("gateway", func(b *testing.B) { runScripts(b, openGateway, store, cast, scripts) })
			b.Run("terminal", func(b *testing.B) { runScripts(b, openTerminal, store, cast, scripts) })
		})
	}
}

// cast fills in a script's variables.
type cast struct {
	chance    *rand.Rand
	newcomers int
}

func (c *cast) next() *strings.Replacer {
	c.newcomers++
	answers := words.Find(words.English).Dictionary().Answers()
	return strings.NewReplacer(
		"$a", fmt.Sprint("a", c.newcomers), "$b", fmt.Sprint("b", c.newcomers),
		"$p", fmt.Sprint("p", c.chance.IntN(largePlayers)), "$w", answers[c.chance.IntN(len(answers))].String())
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

func runScripts(b *testing.B, open func(*testing.B, *storage.Store) driver, store *storage.Store, c *cast, scripts []script) {
	d := open(b, store)
	_, inTerminal := d.(*terminal)
	for _, written := range scripts {
		var steps []step
		for _, line := range written {
			s := parseStep(line)
			if inTerminal && (strings.HasPrefix(s.line, "skip") || strings.HasPrefix(s.line, "suggest")) {
				continue
			}
			steps = append(steps, s)
			if s.name != "" {
				b.Run(s.name, func(b *testing.B) { timeLast(b, d, c, steps) })
			}
		}
	}
}

// timeLast runs the steps, and reports the time of the last alone.
func timeLast(b *testing.B, d driver, c *cast, steps []step) {
	var times []time.Duration
	for b.Loop() {
		variables := c.next()
		var took time.Duration
		for _, s := range steps {
			var shown string
			shown, took = d.do(variables.Replace(s.line))
			if !strings.Contains(shown, s.shows) {
				b.Fatalf("%s did not show %q:\n%s", s.line, s.shows, shown)
			}
		}
		times = append(times, took)
		// A modal left open would take the next run's first line.
		if steps[len(steps)-1].line == "press Guess" {
			d.do("/help")
		}
	}
	report(b, times, map[string]float64{"median-ms": 0.5, "max-ms": 1})
}

func report(b *testing.B, times []time.Duration, quantiles map[string]float64) {
	slices.Sort(times)
	for unit, q := range quantiles {
		b.ReportMetric(times[int(q*float64(len(times)-1))].Seconds()*1000, unit)
	}
	b.ReportMetric(0, "ns/op")
}
