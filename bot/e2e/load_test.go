package e2e_test

import (
	"errors"
	"fmt"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"parlor/bot/discordtest"
)

// load is tables at which persistent players play game after game.
type load struct {
	w        *world
	tables   errgroup.Group
	stopping atomic.Bool

	mu     sync.Mutex
	played []*game
}

func (w *world) startLoad() *load {
	l := &load{w: w}
	for i := range 2 * len(repeatable) {
		l.tables.Go(func() error { return l.play(repeatable[i%len(repeatable)]) })
	}
	w.t.Cleanup(func() { _ = l.stop() }) // a test that got as far has seen the error
	return l
}

func (l *load) play(s script) error {
	defer l.stopping.Store(true)
	for !l.stopping.Load() {
		g := l.w.newGame(s)
		g.persistent = true
		if err := g.playUntil(0); err != nil {
			return err
		}
		l.mu.Lock()
		l.played = append(l.played, g)
		l.mu.Unlock()
	}
	return nil
}

// await waits until players have seen so many more moves.
func (l *load) await(moves int) {
	l.w.t.Helper()
	target := l.w.seen.Load() + int64(moves)
	discordtest.Await(l.w.t, "play to go on", func() bool { return l.w.seen.Load() >= target || l.stopping.Load() })
	if l.stopping.Load() {
		l.w.t.Fatal(l.stop())
	}
}

// stop lets the games that are under way finish.
func (l *load) stop() error {
	l.stopping.Store(true)
	return l.tables.Wait()
}

// finish stops the load and audits every game of it.
func (l *load) finish() {
	l.w.t.Helper()
	check(l.w.t, l.stop())
	check(l.w.t, finish(l.played))
	l.w.t.Logf("%d games and %d moves", len(l.played), l.w.seen.Load())
}

// finish plays games to their ends and audits them.
func finish(games []*game) error {
	var group errgroup.Group
	group.SetLimit(4)
	for _, g := range games {
		group.Go(func() error {
			if err := g.playUntil(0); err != nil {
				return err
			}
			return g.audit()
		})
	}
	return group.Wait()
}

// audit checks that history, statistics and the ranking each hold the game just once, as it was played.
func (g *game) audit() error {
	winner, which := g.players[0], with{"game": g.command}
	history := winner.Command("history", which, with{"player": winner})
	errs := []error{
		shows(winner.Click(history.Message, "1"), g.ending),
		shows(winner.Command("stats", which), "won **1**"),
		shows(winner.Command("ranking", which, g.ranking), fmt.Sprintf(g.standing, fmt.Sprint("player", winner.Number))),
	}
	if _, twice := history.Message.Control("2"); twice {
		errs = append(errs, errors.New("history has it twice"))
	}
	if g.versus {
		errs = append(errs, shows(g.players[1].Command("stats", which), "Played **1** · won **0**"))
	}
	if err := errors.Join(errs...); err != nil {
		return fmt.Errorf("audit of player %d's /%s: %w", winner.Number, g.command, err)
	}
	return nil
}

// unrecorded checks that the game has left no trace in history, statistics or the ranking.
func (g *game) unrecorded() error {
	winner, which := g.players[0], with{"game": g.command}
	return errors.Join(
		shows(winner.Command("history", which), "No finished games"),
		shows(winner.Command("stats", which), "No finished games"),
		shows(winner.Command("ranking", which), "Nobody has won"))
}
