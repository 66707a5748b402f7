package bench

import (
	"flag"
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"parlor/bot/discordtest"
	"parlor/storage/storagetest"
)

var measured = flag.Duration("for", 10*time.Second, "how long play is timed")

// BenchmarkLoad plays many games at once.
func BenchmarkLoad(b *testing.B) {
	for _, games := range []int{500, 1000, 1500, 2000, 3000, 4000, 5000, 6000} {
		b.Run(fmt.Sprint("games=", games), func(b *testing.B) { load(b, games, 0) })
	}
	b.Run("games=500,rtt=100ms", func(b *testing.B) { load(b, 500, 100*time.Millisecond) })
}

func load(b *testing.B, games int, roundTrip time.Duration) {
	bot := startBot(b, database(b, 0), discordtest.Options{Servers: games / channelsPerServer, RoundTrip: roundTrip})
	players := startTraffic(bot.discord, games)
	cpuBefore, _ := bot.usage(b)
	callsBefore := bot.discord.CallCount()
	time.Sleep(*measured)
	interactions := float64(players.stop(b))
	cpu, peak := bot.usage(b)
	b.ReportMetric(interactions/measured.Seconds(), "interactions/s")
	b.ReportMetric(float64((cpu-cpuBefore).Microseconds())/interactions, "cpu-µs")
	b.ReportMetric(float64(bot.discord.CallCount()-callsBefore)/interactions, "calls")
	b.ReportMetric(peak, "peak-MiB")
}

// BenchmarkCrowd has 50 players guess at once in one channel, 100 ms from Discord.
func BenchmarkCrowd(b *testing.B) {
	d := startBot(b, database(b, 0), discordtest.Options{RoundTrip: 100 * time.Millisecond}).discord
	board := d.Player(1).Command("guess", discordtest.With{"max": 1_000_000_000}).Message
	times := make([]time.Duration, 50)
	check(b, sideBySide(len(times), len(times), func(i int) error {
		player := d.Player(i + 1)
		a := player.Submit(player.Click(board, "Guess").Modal, fmt.Sprint(i))
		times[i] = a.Took
		return showing(a, "Too low")
	}))
	report(b, times, map[string]float64{"median-ms": 0.5, "max-ms": 1})
}

// BenchmarkOpenGames opens 100,000 games of all four kinds, and then starts again on them.
func BenchmarkOpenGames(b *testing.B) {
	const games, servers = 100_000, 1000
	bot := startBot(b, storagetest.Location(b), discordtest.Options{Servers: servers})
	check(b, sideBySide(games, 64, func(i int) error {
		player := bot.discord.Player(i+1).In(1+i%servers, i/servers)
		switch i % 4 {
		case 0:
			return showing(player.Command("wordle", discordtest.With{"guess": "aahed"}), "Round 2")
		case 1:
			return showing(player.Command("ttt", discordtest.With{"difficulty": "easy", "row": 1, "column": 1}), "your turn")
		case 2:
			return showing(player.Command("rps", discordtest.With{"move": "rock"}), "Round 2")
		}
		return showing(player.Command("guess", discordtest.With{"number": 0, "max": 1_000_000_000}), "Too low")
	}))
	_, peak := bot.usage(b)
	check(b, bot.Stop())
	discordtest.Await(b, "the bot to be gone", func() bool { return len(bot.discord.Connected()) == 0 })
	bot.start(b)
	b.ReportMetric(peak, "peak-MiB")
	b.ReportMetric(bot.ready.Seconds()*1000, "ready-ms")
	b.ReportMetric(0, "ns/op")
}

// BenchmarkBeside times 500 games on the large database while something heavy goes on.
func BenchmarkBeside(b *testing.B) {
	for _, heavy := range []struct {
		name string
		// The busy player does once at the start, and then again as fast as a player may.
		once, again []string
	}{
		{name: "nothing"},
		{name: "reviews", once: []string{"/wordle mode:practice guess:fuzzy", "/wordle guess:mummy", "press Give up", "press Yes, give up"}, again: []string{"press Review"}},
		{name: "exports", once: []string{"/privacy"}, again: []string{"press Export"}},
		{name: "backup"},
		{name: "deletion", once: []string{"/privacy", "press Delete", "press Delete everything"}},
		{name: "reset", once: []string{"/setup", "press Void or reset", "press Reset all results", "press Reset everything"}},
	} {
		b.Run(heavy.name, func(b *testing.B) {
			bot := startBot(b, database(b, 1_000_000), discordtest.Options{Servers: 50})
			players := startTraffic(bot.discord, 500)
			until := time.Now().Add(*measured)
			g := &gateway{discord: bot.discord}
			g.player = g.member(busyPlayer)
			do := func(lines []string) {
				for _, line := range lines {
					if shown, _ := g.do(line); strings.Contains(shown, "Sorry") || strings.Contains(shown, "no button") {
						b.Fatalf("%s: %s", line, shown)
					}
				}
			}
			if do(heavy.once); heavy.name == "backup" {
				check(b, bot.program.Command(bot.env, "backup", filepath.Join(b.TempDir(), "backup.db")).Run())
			}
			for time.Now().Before(until) {
				do(heavy.again)
				time.Sleep(time.Second / 5)
			}
			players.stop(b)
		})
	}
}

func sideBySide(count, atOnce int, work func(i int) error) error {
	var group errgroup.Group
	group.SetLimit(atOnce)
	for i := range count {
		group.Go(func() error { return work(i) })
	}
	return group.Wait()
}

func showing(a discordtest.Answer, text string) error {
	if a.Err == nil && !strings.Contains(a.Message.Text(), text) {
		return fmt.Errorf("no %q in: %s", text, a.Message.Text())
	}
	return a.Err
}
