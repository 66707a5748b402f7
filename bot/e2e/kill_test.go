package e2e_test

import (
	"math/rand/v2"
	"testing"
	"time"

	"parlor/bot/discordtest"
	"parlor/storage/storagetest"
)

func TestKillsAtRandomMomentsLoseNothing(t *testing.T) {
	const kills = 200
	// So many starts in a second are more calls than Discord would take.
	w := newWorld(t, storagetest.Location(t), discordtest.Options{GlobalLimit: 1000}).withTiles()
	chance := rand.New(rand.NewPCG(2, 7))
	upTo := func(d time.Duration) time.Duration { return time.Duration(chance.Int64N(int64(d))) }
	bot := w.start()
	load := w.startLoad()
	for kill := range kills {
		load.await(1 + chance.IntN(10))
		time.Sleep(upTo(2 * time.Millisecond))
		bot.Kill()
		if kill%10 == 0 {
			// One more, while it recovers from the last.
			bot = w.launch()
			time.Sleep(upTo(30 * time.Millisecond))
			bot.Kill()
		}
		bot = w.start()
		w.Abandon()
	}
	load.finish()
}

func TestTheChecksNoticeALostMove(t *testing.T) {
	t.Parallel()
	w := newWorld(t, storagetest.SQLite(t), discordtest.Options{}).withTiles()
	bot := w.start()
	var games []*game
	for _, s := range repeatable {
		g := w.newGame(s)
		g.persistent = true
		check(t, g.playUntil(2))
		games = append(games, g)
	}
	older := w.backUp()
	for _, g := range games {
		check(t, g.playUntil(1))
	}
	bot.Kill()
	// Even players who excuse the refusal of a repeated move must notice.
	w.location, w.overlapping = older, true
	w.start()
	for _, g := range games {
		if finish([]*game{g}) == nil {
			t.Errorf("/%s lost a move unnoticed", g.command)
		}
	}
}

func TestTheAuditNoticesASecondResult(t *testing.T) {
	t.Parallel()
	w := newWorld(t, storagetest.Location(t), discordtest.Options{}).withTiles()
	w.start()
	for _, g := range w.newGames(byButtons) {
		check(t, finish([]*game{g}))
		again := w.newGame(g.script)
		again.players = g.players
		check(t, again.playUntil(0))
		if again.audit() == nil {
			t.Errorf("/%s was recorded twice unnoticed", g.command)
		}
	}
}

func (w *world) backUp() (file string) {
	w.t.Helper()
	file = storagetest.SQLite(w.t)
	if out, err := program(w.t).Command(w.env(), "backup", file).CombinedOutput(); err != nil {
		w.t.Fatalf("parlor backup: %v: %s", err, out)
	}
	return file
}
