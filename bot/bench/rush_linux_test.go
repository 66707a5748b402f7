package bench

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"strings"
	"sync"
	"testing"
	"time"

	"parlor/bot/discordtest"
)

var (
	rushMembers = flag.Int("members", 5000, "how many members play in BenchmarkRush")
	rushWithin  = flag.Duration("within", time.Minute, "the time in which they all play")
	rushRemind  = flag.Bool("remind", true, "time a reminder in the rush, which first takes up to two minutes of waiting")
)

// remindAfter is how long a turn lasts before its reminder is due.
const remindAfter = 2 * time.Minute

// BenchmarkRush has a crowd play the daily at once: in one server, and in 2,000 (fewer for fewer members).
func BenchmarkRush(b *testing.B) {
	for _, servers := range []int{1, max(2, *rushMembers*2/5)} {
		b.Run(fmt.Sprint("servers=", servers), func(b *testing.B) { rush(b, servers) })
	}
}

func rush(b *testing.B, servers int) {
	sent := &sentLog{byChannel: map[int64][]sentMessage{}}
	bot := startBot(b, database(b, 0), discordtest.Options{Servers: servers + 1, Sent: sent.add})
	d := bot.discord
	// One more server has the reminder and the post, late in the rush, when most cards are waiting.
	late, bystander := *rushWithin*4/5, d.Player(*rushMembers+1).In(servers+1, 0)
	discordtest.Await(b, "the tiles", func() bool {
		time.Sleep(100 * time.Millisecond)
		return len(marksOn(bystander.Command("wordle").Message)) > 0
	})
	var reminderDue time.Time
	if *rushRemind {
		rival := d.Player(*rushMembers+2).In(bystander.Server, bystander.Channel)
		check(b, showing(rival.Click(bystander.Command("ttt", discordtest.With{"opponent": rival}).Message, "Accept"), "your turn"))
		reminderDue = time.Now().Add(remindAfter)
		time.Sleep(remindAfter - late)
	}

	cpuBefore, _ := bot.usage(b)
	callsBefore, began := d.TokenCallCount(), time.Now()
	players, playing := startSolvers(d, servers, sent)
	time.Sleep(late)
	postChannel, postDue := discordtest.ChannelID(bystander.Server, 1), time.Now()
	bystander.Manager = true
	check(b, showing(bystander.Command("setup", discordtest.With{"channel": discordtest.Channel(1)}), "Daily post: in"))
	playing.Wait()
	cpu, _ := bot.usage(b)

	reportSolvers(b, players, cpu-cpuBefore)
	reportCards(b, players, sent)
	b.ReportMetric(float64(d.TokenCallCount()-callsBefore)/time.Since(began).Seconds(), "token-calls/s")
	b.ReportMetric(sent.awaitFirst(b, postChannel).Sub(postDue).Seconds(), "post-s")
	if *rushRemind {
		b.ReportMetric(sent.awaitFirst(b, bystander.ChannelID()).Sub(reminderDue).Seconds(), "reminder-s")
	}
	_, peak := bot.usage(b)
	b.ReportMetric(peak, "peak-MiB")
}

// startSolvers has each member begin in the first four fifths of the time, and take at most the rest.
func startSolvers(d *discordtest.Discord, servers int, sent *sentLog) ([]*solver, *sync.WaitGroup) {
	var players []*solver
	var playing sync.WaitGroup
	for i := range *rushMembers {
		s := &solver{Player: d.Player(i+1).In(1+i%servers, 0), chance: rand.New(rand.NewPCG(uint64(i), 3)), think: *rushWithin / 110}
		players = append(players, s)
		playing.Go(func() {
			time.Sleep(time.Duration(s.chance.Float64() * 0.8 * float64(*rushWithin)))
			var card discordtest.Message
			if versions := sent.in(s.ChannelID()); len(versions) > 0 {
				card = versions[len(versions)-1].Message
			}
			s.err = s.play(card)
		})
	}
	return players, &playing
}

func reportSolvers(b *testing.B, players []*solver, cpu time.Duration) {
	var moves, reviews []time.Duration
	failures, failed := map[string]int{}, 0
	for _, s := range players {
		moves, reviews = append(moves, s.moves...), append(reviews, s.reviews...)
		if s.err != nil {
			firstLine, _, _ := strings.Cut(s.err.Error(), "\n")
			failures[firstLine]++
			failed++
		}
	}
	for why, count := range failures {
		b.Logf("%d × %s", count, why)
	}
	b.ReportMetric(float64(failed), "failed")
	if len(reviews) == 0 {
		b.Fatal("nobody got as far as a review")
	}
	report(b, moves, map[string]float64{"move-median-ms": 0.5, "move-p99-ms": 0.99})
	report(b, reviews, map[string]float64{"review-median-ms": 0.5, "review-p99-ms": 0.99})
	b.ReportMetric(float64(len(moves)+len(reviews)), "interactions")
	b.ReportMetric(cpu.Seconds(), "cpu-s")
}
