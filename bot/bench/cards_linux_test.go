package bench

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"parlor/bot/discordtest"
)

// sentLog keeps every version of the messages that the bot sends by itself.
type sentLog struct {
	mu        sync.Mutex
	byChannel map[int64][]sentMessage
}

type sentMessage struct {
	discordtest.Message
	at time.Time
}

func (l *sentLog) add(m discordtest.Message) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.byChannel[m.Channel] = append(l.byChannel[m.Channel], sentMessage{m, time.Now()})
}

func (l *sentLog) in(channel int64) []sentMessage {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.byChannel[channel]
}

// awaitFirst returns when a channel got its first message.
func (l *sentLog) awaitFirst(b *testing.B, channel int64) time.Time {
	discordtest.Await(b, "a post", func() bool { return len(l.in(channel)) > 0 })
	return l.in(channel)[0].at
}

// outcome is what really happened in one server.
type outcome struct {
	// scores holds each finisher's, by name.
	scores map[string]string
	last   time.Time
	// unfinished is set if a member failed, who may or may not be playing.
	unfinished bool
}

// reportCards waits for every Today card to be right, and reports how long after its last game that was.
func reportCards(b *testing.B, players []*solver, sent *sentLog) {
	wrong := map[int64]*outcome{}
	for _, s := range players {
		o := wrong[s.ChannelID()]
		if o == nil {
			o = &outcome{scores: map[string]string{}}
			wrong[s.ChannelID()] = o
		}
		if s.score == "" {
			o.unfinished = true
			continue
		}
		o.scores[fmt.Sprint("player", s.Number)] = s.score
		if s.finished.After(o.last) {
			o.last = s.finished
		}
	}
	maps.DeleteFunc(wrong, func(_ int64, o *outcome) bool { return len(o.scores) == 0 })

	var delays []time.Duration
	// The global limit allows a call for each card in far less than this.
	giveUp := time.Now().Add(30*time.Second + time.Duration(len(wrong))*time.Second/10)
	for len(wrong) > 0 && time.Now().Before(giveUp) {
		time.Sleep(250 * time.Millisecond)
		for channel, o := range wrong {
			versions := sent.in(channel)
			if at := slices.IndexFunc(versions, o.isShownBy); at >= 0 && o.isShownBy(versions[len(versions)-1]) {
				delays = append(delays, max(0, versions[at].at.Sub(o.last)))
				delete(wrong, channel)
			}
		}
	}
	b.ReportMetric(float64(len(wrong)), "wrong-cards")
	if len(delays) > 0 {
		report(b, delays, map[string]float64{"card-median-ms": 0.5, "card-max-ms": 1})
	}
}

// isShownBy reports whether a card names or counts every finisher under their score, and nobody else.
func (o *outcome) isShownBy(card sentMessage) bool {
	unshown := map[string]int{}
	for _, score := range o.scores {
		unshown[score]++
	}
	for line := range strings.Lines(card.Text()) {
		label, names, isScore := strings.Cut(strings.TrimRight(line, " 👑\n"), "/6` ")
		if !isScore {
			continue
		}
		score := strings.TrimPrefix(label, "`")
		for name := range strings.SplitSeq(names, ", ") {
			count := 1
			_, err := fmt.Sscanf(strings.ReplaceAll(name, ",", ""), "+%d more", &count)
			if err != nil && o.scores[name] != score {
				return false
			}
			unshown[score] -= count
		}
	}
	maps.DeleteFunc(unshown, func(_ string, count int) bool { return count == 0 })
	return len(unshown) == 0 && (o.unfinished || !strings.Contains(card.Text(), "Playing"))
}
